/** What both halves of the page share: calling the API, and grids of cells. */

/** @typedef {{row: number, column: number}} Cell */

const SHOW_WORK_AFTER_MS = 150;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * Calls the API and shows the same call as a curl command. An error is thrown in the API's own words.
 * @param {string} path
 * @param {object | string} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
  const url = new URL(path, document.baseURI).href;
  const text = typeof body === "object" ? JSON.stringify(body) : body;
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  find("#curl", HTMLElement).textContent = `curl ${quote(url)}${text === undefined ? "" : ` --data-raw ${quote(text)}`}`;
  const response = await fetch(url, text === undefined ? {} : { method: "POST", body: text }).catch(() => {
    throw new Error("The service cannot be reached.");
  });
  const reply = await response.json().catch(() => ({ detail: `The service answered ${response.status}.` }));
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

/**
 * Gives the means to run a section's actions, one at a time. What an action returns or throws becomes the message.
 * @param {string} selector
 */
export function actionsOf(selector) {
  const section = find(selector, HTMLElement);
  const message = find(`${selector} .message`, HTMLElement);
  let queue = Promise.resolve();

  /** @param {() => Promise<string> | string} action */
  async function perform(action) {
    const timer = setTimeout(() => {
      section.classList.add("working");
      message.textContent = "Working…";
    }, SHOW_WORK_AFTER_MS);
    message.classList.remove("error");
    try {
      message.textContent = await action();
    } catch (error) {
      message.textContent = error instanceof Error ? error.message : String(error);
      message.classList.add("error");
    }
    clearTimeout(timer);
    section.classList.remove("working");
  }

  /** @param {() => Promise<string> | string} action */
  const run = (action) => {
    queue = queue.then(() => perform(action));
  };
  /** @type {(button: string, action: () => Promise<string> | string) => void} */
  const onClick = (button, action) => find(button, HTMLElement).addEventListener("click", () => run(action));
  return { run, onClick };
}

/**
 * Fills a container with size × size cells. They are one tab stop, and the arrow keys move between them.
 * @template {HTMLElement} T
 * @param {HTMLElement} container
 * @param {number} size
 * @param {(cell: Cell) => T} make
 * @returns {T[]}
 */
export function fillGrid(container, size, make) {
  const cells = Array.from({ length: size * size }, (_, index) => make(cellAt(index, size)));
  /** @type {Record<string, number>} */
  const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
  cells.forEach((cell, index) => {
    cell.tabIndex = index === 0 ? 0 : -1;
    cell.addEventListener("focus", () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1)));
    cell.addEventListener("keydown", (event) => {
      if (event.key in moves) {
        event.preventDefault();
        cells[index + moves[event.key]]?.focus();
      }
    });
  });
  container.replaceChildren(...cells);
  return cells;
}

/** @type {(index: number, size: number) => Cell} */
export const cellAt = (index, size) => ({ row: Math.floor(index / size) + 1, column: (index % size) + 1 });

/** @type {(cell: Cell, size: number) => number} */
export const indexOf = (cell, size) => (cell.row - 1) * size + cell.column - 1;

/** @type {(...cells: Cell[]) => string} */
export const nameOf = (...cells) => cells.map((cell) => `row ${cell.row}, column ${cell.column}`).join("; ");
