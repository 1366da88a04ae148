const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const N = Number(input[0]);
const K = Number(input[1]);
const board = Array.from({ length: N }, () => Array(N).fill(0));
for (let i = 0; i < K; i++) {
  const [r, c] = input[2 + i].split(" ").map(Number);
  board[r - 1][c - 1] = 1;
}
const L = Number(input[2 + K]);
const turns = [];
for (let i = 0; i < L; i++) {
  const [x, c] = input[3 + K + i].trim().split(" ");
  turns.push([Number(x), c]);
}

const dr = [0, 1, 0, -1];
const dc = [1, 0, -1, 0];
const snake = [[0, 0]];
board[0][0] = 2;
let dir = 0;
let time = 0;
while (true) {
  time++;
  const [r, c] = snake[snake.length - 1];
  const nr = r + dr[dir];
  const nc = c + dc[dir];
  if (nr < 0 || nr >= N || nc < 0 || nc >= N || board[nr][nc] === 2) break;
  if (board[nr][nc] === 0) {
    const [tr, tc] = snake.shift();
    board[tr][tc] = 0;
  }
  board[nr][nc] = 2;
  snake.push([nr, nc]);
  if (turns.length > 0 && turns[0][0] === time) {
    dir = turns[0][1] === "D" ? (dir + 1) % 4 : (dir + 3) % 4;
    turns.shift();
  }
}
console.log(time);
