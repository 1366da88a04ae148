const readline = require("readline");

const lines = [];
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line.trim()))
  .on("close", () => {
    console.log(solution(lines));
  });

function solution(lines) {
  let at = 0;
  const n = parseInt(lines[at++]);
  let apples = [];
  for (let k = parseInt(lines[at++]); k > 0; k--) {
    const [y, x] = lines[at++].split(" ").map((v) => parseInt(v));
    apples.push({ y, x });
  }
  const commands = {};
  for (let l = parseInt(lines[at++]); l > 0; l--) {
    const [second, letter] = lines[at++].split(" ");
    commands[second] = letter;
  }
  const ways = [[0, 1], [1, 0], [0, -1], [-1, 0]];
  const body = [{ y: 1, x: 1 }];
  let way = 0;
  let seconds = 0;
  for (;;) {
    const y = body[0].y + ways[way][0];
    const x = body[0].x + ways[way][1];
    seconds += 1;
    if (y < 1 || x < 1 || y > n || x > n) return seconds;
    if (body.some((part) => part.y === y && part.x === x)) return seconds;
    body.unshift({ y, x });
    const found = apples.findIndex((apple) => apple.y === y && apple.x === x);
    if (found >= 0) {
      apples.splice(found, 1);
    } else {
      body.pop();
    }
    if (commands[seconds] === "D") {
      way = (way + 1) % 4;
    } else if (commands[seconds] === "L") {
      way = (way + 3) % 4;
    }
  }
}
