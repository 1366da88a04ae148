const tokens = require("fs").readFileSync(0, "utf8").split(/\s+/);
let cursor = 0;
const next = () => tokens[cursor++];

class Game {
  constructor(size) {
    this.size = size;
    this.grid = [];
    for (let i = 0; i <= size; i++) {
      this.grid.push(new Array(size + 1).fill("."));
    }
    this.row = 1;
    this.col = 1;
    this.heading = 1;
    this.tail = [[1, 1]];
    this.grid[1][1] = "S";
  }

  step() {
    switch (this.heading) {
      case 0:
        this.row -= 1;
        break;
      case 1:
        this.col += 1;
        break;
      case 2:
        this.row += 1;
        break;
      default:
        this.col -= 1;
    }
    const inside = this.row >= 1 && this.row <= this.size && this.col >= 1 && this.col <= this.size;
    if (!inside || this.grid[this.row][this.col] === "S") {
      return false;
    }
    if (this.grid[this.row][this.col] !== "A") {
      const last = this.tail.shift();
      this.grid[last[0]][last[1]] = ".";
    }
    this.grid[this.row][this.col] = "S";
    this.tail.push([this.row, this.col]);
    return true;
  }
}

const game = new Game(+next());
for (let count = +next(); count > 0; count--) {
  const row = +next();
  const col = +next();
  game.grid[row][col] = "A";
}
const turnAt = new Map();
for (let count = +next(); count > 0; count--) {
  turnAt.set(+next(), next());
}
let clock = 1;
while (game.step()) {
  if (turnAt.has(clock)) {
    game.heading = (game.heading + (turnAt.get(clock) === "L" ? 3 : 1)) % 4;
  }
  clock++;
}
console.log(clock);
