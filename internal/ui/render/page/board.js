// @ts-check
"use strict";

/**
 * @typedef {{title: string, ending: string, first: number, end: number, fatal: boolean, length: number,
 *   steps: number[], apples: number[]}} Reel
 * @typedef {{size: number, from: number, end: number, start: number, split: number, apron: number, turns: number[],
 *   meals: number[], reels: Reel[], notes: ?string[], state: string, headings: string[],
 *   play: string, pause: string}} Game
 * @typedef {{cells: number, pixels: number}} View The side of what is shown, on the board and on the screen.
 * @typedef {{row: number, col: number, heading: number, unmarked: boolean, until: number}} Step
 */

const CELL = 100;
const WHOLE_BOARD = 100; // the largest board whose every apple is on the page
const WINDOW = 41; // the most cells to a side that are shown round the head
const CELL_PIXELS = 15; // the least in which a head can be made out
const LABEL_PIXELS = 10;
const BODY_WIDTH = 62;
const DIGIT_WIDTH = 0.6; // of the font's size

/** @type {(reel: Reel, second: number) => Step} */
function stepAt(reel, second) {
  const [row, col, look, life] = reel.steps.slice(4 * (second - reel.first), 4 * (second - reel.first + 1));
  return { row, col, heading: look % 4, unmarked: look >= 4, until: second + life };
}

/** @type {(parent: Element, tag: string, attributes: Object<string, string|number>, text?: string|number) => Element} */
function add(parent, tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = String(text);
  return parent.appendChild(node);
}

/** Returns how many cells to a side can be told apart in so many pixels. */
function cellsThatFit(/** @type {number} */ size, /** @type {number} */ pixels) {
  const fitting = Math.max(Math.floor(0.8 * pixels / CELL_PIXELS), 10);
  return Math.min(size, fitting, WINDOW);
}

/**
 * Draws the ground round the head, and returns how to place a cell on it. Where a mistake takes the
 * snake past a wall, a whole board has an apron round it, and further out the view follows the head.
 */
function drawBoard(/** @type {Element} */ svg, /** @type {Game} */ game, /** @type {View} */ view, /** @type {Step} */ head) {
  const { size, apron } = game;
  const pixels = view.pixels;
  const cells = view.cells === size ? size + 2 * apron : view.cells;
  const first = (/** @type {number} */ centre) => {
    const within = Math.min(Math.max(centre - (cells >> 1), 1 - apron), size + apron - cells + 1);
    return Math.min(Math.max(within, centre - cells + 1), centre);
  };
  const top = first(head.row);
  const left = first(head.col);
  const side = cells * CELL;
  const edge = (/** @type {number} */ cellsBefore) => Math.min(Math.max(cellsBefore, 0), cells) * CELL;
  const [x, y] = [edge(1 - left), edge(1 - top)];
  const [width, height] = [edge(size + 1 - left) - x, edge(size + 1 - top) - y];
  // The rim holds the labels, whose size is fixed on the screen, and a crash into the wall.
  const rimPixels = 4 + 0.65 * LABEL_PIXELS * Math.min(String(size).length, 4);
  const rim = Math.max(side * (rimPixels + 3) / (pixels - 2 * rimPixels), 50);
  const pixel = (side + 2 * rim) / pixels;
  svg.replaceChildren();
  svg.setAttribute("viewBox", `${-rim} ${-rim} ${side + 2 * rim} ${side + 2 * rim}`);
  add(svg, "rect", { class: "field", x, y, width, height });
  const every = [1, 2, 5, 10, 20].find((step) => step * CELL / pixel >= rimPixels) ?? 50;
  const font = { "font-size": Math.max(LABEL_PIXELS * pixel, 0.025 * (side + 2 * rim)) };
  let grid = "";
  for (let i = 0; i < cells; i++) {
    const [col, row] = [left + i, top + i];
    if (col >= 1 && col <= size) {
      grid += `M${i * CELL} ${y}v${height}`;
      if (col % every === 0) add(svg, "text", { x: (i + 0.5) * CELL, y: -rim / 2, ...font }, col % 10000);
    }
    if (row >= 1 && row <= size) {
      grid += `M${x} ${i * CELL}h${width}`;
      if (row % every === 0) add(svg, "text", { y: (i + 0.5) * CELL, x: -rim / 2, ...font }, row % 10000);
    }
  }
  if (CELL / pixel >= 4) add(svg, "path", { class: "grid", d: grid });
  const walls = [top <= 1 && `M${x} ${y}h${width}`, left <= 1 && `M${x} ${y}v${height}`,
    top + cells > size && `M${x} ${y + height}h${width}`, left + cells > size && `M${x + width} ${y}v${height}`];
  if (width > 0 && height > 0) add(svg, "path", { class: "wall", d: walls.filter(Boolean).join("") });
  const place = (/** @type {{row: number, col: number}} */ { row, col }) => ({
    x: (col - left + 0.5) * CELL, y: (row - top + 0.5) * CELL,
    shown: row >= top && row < top + cells && col >= left && col < left + cells,
  });
  return { pixel, place };
}

/** @type {(points: {x: number, y: number, shown: boolean}[]) => string} */
function line(points) {
  return points.map((p, i) => {
    const before = points[i - 1];
    const joined = before?.shown && Math.abs(p.x - before.x) + Math.abs(p.y - before.y) === CELL;
    return !p.shown ? "" : joined ? `L${p.x} ${p.y}` : `M${p.x} ${p.y}h0`;
  }).join("");
}

/** @type {(svg: Element, game: Game, reel: Reel, view: View, second: number) => string} Returns the caption. */
function drawFrame(svg, game, reel, view, second) {
  const moved = Math.min(second, reel.end - Number(reel.fatal));
  const walk = [];
  for (let s = moved; s >= reel.first; s--) walk.push(stepAt(reel, s));
  const head = walk[0];
  const snake = walk.filter((step) => step === head || step.until > moved);
  const { pixel, place } = drawBoard(svg, game, view, head);
  add(svg, "path", { class: "trail", d: line(walk.slice(0, 400).map(place)) });
  for (let i = 0; i < reel.apples.length; i += 3) {
    const { x, y, shown } = place({ row: reel.apples[i], col: reel.apples[i + 1] });
    if (!shown || reel.apples[i + 2] <= moved) continue;
    add(svg, "circle", { class: "apple", cx: x, cy: y + 4, r: 28 });
    add(svg, "path", { class: "stem", d: `M${x} ${y - 20}l9 -12` });
  }
  add(svg, "path", { class: "body", d: line(snake.map(place)) });
  snake.forEach((step, behind) => {
    const { x, y, shown } = place(step);
    if (!shown || behind === 0) return;
    if (step.unmarked) add(svg, "circle", { class: "unmarked", cx: x, cy: y, r: 31 });
    // A number is drawn only where it can be read, and is no wider than the body.
    const label = step.unmarked ? "?" : String(behind);
    const font = Math.max(30, 8 * pixel);
    const fits = font * Math.max(1, DIGIT_WIDTH * label.length) <= BODY_WIDTH;
    if (fits) add(svg, "text", { class: step.unmarked ? "dark" : "light", x, y, "font-size": font }, label);
  });
  const { x, y } = place(head);
  // On a whole large board the head is drawn larger than its cell.
  const scale = Math.max(1, CELL_PIXELS * pixel / CELL);
  const face = add(svg, "g", { transform: `translate(${x} ${y}) rotate(${90 * head.heading}) scale(${scale})` });
  add(face, "circle", { class: "head", r: 40, "data-cell": `${head.row} ${head.col}` });
  for (const cy of [-16, 16]) {
    add(face, "circle", { class: "light", cx: 15, cy, r: 11 });
    add(face, "circle", { class: "dark", cx: 19, cy, r: 5.5 });
  }
  if (second > moved && reel.fatal) {
    const distance = place(stepAt(reel, reel.end)).shown && scale < 2 ? CELL / scale : 0.6 * CELL;
    const mark = add(face, "g", { class: "fatal", transform: `translate(${distance})` });
    add(mark, "circle", { r: 30 });
    add(mark, "path", { d: "M-10 -10L10 10M-10 10L10 -10" });
  }
  if (second >= reel.end) return reel.ending;
  const length = reel.length ? reel.length - game.meals.filter((meal) => meal > second).length : snake.length;
  const facts = [second, head.row, head.col, game.headings[head.heading], length];
  return game.state.replace(/\{(\d)\}/g, (_, n) => String(facts[n]));
}
