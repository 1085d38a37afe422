import { actionsOf, call, fillGrid, find, indexOf, nameOf } from "./page.js";

/** @typedef {import("./page.js").Cell} Cell */
/** @typedef {{technique: string, explanation: string, cells: Cell[], placements: {digit: number}[]}} Step */

const SIZE = 9;
const { run, onClick } = actionsOf("#sudoku");
const secondGrid = find("#second", HTMLElement);
const cells = fillGrid(find("#grid", HTMLElement), SIZE, makeCell);
const secondCells = fillGrid(secondGrid, SIZE, makeCell);

/** @type {number[] | undefined} Undefined while a puzzle is being typed in. */
let givens;
/** @type {(() => string)[]} The stages of the hint in hand that are yet to be shown. */
let stages = [];

/** @param {Cell} cell */
function makeCell(cell) {
  const input = Object.assign(document.createElement("input"), { inputMode: "numeric", autocomplete: "off" });
  input.setAttribute("aria-label", nameOf(cell));
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", (event) => {
    const typed = event instanceof InputEvent ? (event.data ?? input.value) : input.value;
    input.value = typed.replace(/[^1-9]/g, "").slice(-1);
    reset();
  });
  input.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length > SIZE) {
      event.preventDefault();
      run(() => load(text));
    }
  });
  return input;
}

const typed = () => cells.map((input) => Number(input.value));
const line = (/** @type {number[]} */ digits) => digits.map((digit) => digit || ".").join("");

function reset() {
  stages = [];
  secondGrid.hidden = true;
  find("#hint", HTMLElement).textContent = "Hint";
  [...cells, ...secondCells].forEach((input) => input.classList.remove("wrong", "pattern", "target"));
}

/** @type {(name: string, marked: Cell[], grid?: HTMLInputElement[]) => void} */
const mark = (name, marked, grid = cells) => marked.forEach((cell) => grid[indexOf(cell, SIZE)].classList.add(name));

/** @type {(digits: number[], grid?: HTMLInputElement[]) => void} */
const show = (digits, grid = cells) =>
  grid.forEach((input, index) => {
    input.value = String(digits[index] || "");
    input.readOnly = Boolean(givens?.[index]) || grid === secondCells;
    input.classList.toggle("given", Boolean(givens?.[index]));
  });

/** @param {number[] | undefined} digits */
function start(digits) {
  givens = digits;
  reset();
  show(digits ?? []);
}

/** @param {{status: string, conflicts?: {cells: Cell[]}[]}} reply */
function whyNotOne(reply) {
  const clashes = reply.conflicts?.flatMap((conflict) => conflict.cells) ?? [];
  mark("wrong", clashes);
  if (reply.status === "MULTIPLE") return "This puzzle has more than one solution. Solve shows two of them.";
  return `This puzzle has no solution.${clashes.length ? ` These givens clash: ${nameOf(...clashes.slice(0, 2))}.` : ""}`;
}

/** @param {string} text */
async function load(text) {
  const reply = await call("sudoku/solve", text);
  if (reply.puzzle.length !== SIZE || text.includes('"rules"')) return "This page plays classic 9×9 only. The API takes the rest.";
  start(reply.status === "OK" ? reply.puzzle.flat() : undefined);
  show(reply.puzzle.flat());
  return reply.status === "OK" ? "Loaded. It has exactly one solution." : whyNotOne(reply);
}

/**
 * Asks about the game so far. A typed puzzle becomes the givens once it proves to have one solution.
 * @param {string} route
 * @param {(reply: any) => string} ifNoMistakes
 */
async function ask(route, ifNoMistakes) {
  reset();
  const reply = await call(route, { puzzle: line(givens ?? typed()), entries: line(typed()) });
  if (reply.status !== "OK") return whyNotOne(reply);
  if (!givens) start(typed());
  mark("wrong", reply.mistakes);
  return reply.mistakes.length ? `Wrong: ${nameOf(...reply.mistakes)}.` : ifNoMistakes(reply);
}

/** @param {{cell: Cell, steps: Step[]}} hint */
function stagesOf({ cell, steps }) {
  const techniques = [...new Set(steps.map((step) => step.technique.toLowerCase().replaceAll("_", " ")))];
  return [
    () => {
      mark("target", [cell]);
      return `Look at ${nameOf(cell)}.`;
    },
    () => {
      mark("pattern", steps.flatMap((step) => step.cells));
      return `Try: ${techniques.join(", then ")}.`;
    },
    () => {
      cells[indexOf(cell, SIZE)].value = String(steps[steps.length - 1].placements[0].digit);
      return steps.map((step) => step.explanation).join(" ");
    },
  ];
}

function nextStage() {
  const text = stages.shift()?.() ?? "The grid is full.";
  find("#hint", HTMLElement).textContent = ["Hint", "Show the digit", "Show the technique"][stages.length];
  return text;
}

async function generate() {
  const reply = await call(`sudoku/generate?difficulty=${find("#level", HTMLSelectElement).value}`);
  start(reply.puzzle.flat());
  return `Rated ${reply.rating.toFixed(1)} (${reply.difficulty.toLowerCase()}), with ${reply.clues} clues.`;
}

onClick("#generate", generate);
onClick("#load", () => load(find("#pasted", HTMLTextAreaElement).value));
onClick("#clear", () => {
  start(undefined);
  cells[0].focus();
  return "Type the givens, then check, take a hint or solve.";
});
onClick("#check", () =>
  ask("sudoku/check", (reply) => (reply.solved ? "Solved. Well done!" : `No mistakes so far, and ${reply.remaining} to go.`)),
);
onClick("#hint", () => {
  if (stages.length) return nextStage();
  return ask("sudoku/hint", (reply) => {
    stages = reply.cell ? stagesOf(reply) : [];
    return nextStage();
  });
});
onClick("#solve", async () => {
  reset();
  const reply = await call("sudoku/solve", line(givens ?? typed()));
  if (reply.status === "NONE") return whyNotOne(reply);
  start(reply.puzzle.flat());
  show(reply.solutions[0].flat());
  if (reply.status === "OK") return "This is the only solution.";
  show(reply.solutions[1].flat(), secondCells);
  secondGrid.hidden = false;
  [cells, secondCells].forEach((grid) => mark("pattern", reply.differences, grid));
  return `There is more than one solution. These two differ in ${reply.differences.length} highlighted cells.`;
});
run(generate);
