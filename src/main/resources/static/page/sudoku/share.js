/**
 * Copying a link, and downloading PDFs. Downloads have their own task runner, so that a move in the game does not
 * cancel a book.
 */

import { fetchFile } from "../api.js";
import { element, findAs, onClick } from "../dom.js";
import { showMessage } from "../message.js";
import { Store } from "../store.js";
import { Tasks } from "../tasks.js";
import { isSamePuzzle } from "./game.js";
import { linkTo } from "./link.js";
import { queryOf } from "./recipes.js";
import { puzzleRequest } from "./requests.js";
import { store } from "./state.js";

const KEEP_FILE_MS = 60_000;

const link = findAs("#link", HTMLInputElement);
const status = new Store({ message: /** @type {import("../message.js").Message} */ ({ text: "" }), busy: false });
const tasks = new Tasks(
  (busy) => status.update({ busy }),
  (text) => status.update({ message: { text: aboutOnePuzzle(text), tone: "error" } }),
);

/**
 * The service prints a single puzzle as a book from a file of one line, and words its refusals that way.
 * @param {string} text
 */
const aboutOnePuzzle = (text) =>
  text
    .replace(/^Line 1: (.)/, (_, first) => first.toUpperCase())
    .replace(", and a book needs exactly one.", ". The PDF includes the answer, so it needs exactly one.");

/** @param {string} text */
const say = (text) => status.update({ message: { text } });

/** @param {string} selector */
const choiceOf = (selector) => findAs(selector, HTMLSelectElement).value;

export function startSharing() {
  status.watch(({ message, busy }) => showMessage("#share", message, busy));
  let before = store.state.game;
  store.watch(({ game }) => {
    // The link and the message are about one puzzle, so they go when it changes.
    if (game !== before && !isSamePuzzle(game, before)) {
      link.hidden = true;
      say("");
    }
    before = game;
  });
  onClick("#copy-link", copyLink);
  onClick("#print", () => {
    const options = { perPage: "1", paper: choiceOf("#paper"), captions: "number" };
    download(puzzleRequest("book", store.state.game, options), "sudoku.pdf");
  });
  onClick("#book", () => {
    const query = `${queryOf(store.state.recipe)}&count=${choiceOf("#count")}&paper=${choiceOf("#paper")}`;
    download({ path: `sudoku/book?${query}` }, "sudoku-book.pdf");
  });
  onClick("#share .cancel", () => {
    tasks.cancel();
    say("Cancelled.");
  });
}

async function copyLink() {
  link.value = linkTo(store.state.game);
  link.hidden = false;
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    say("The link is copied. It opens this puzzle, without your entries.");
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    say("Copy this link. It opens this puzzle, without your entries.");
  }
}

/**
 * @param {import("../api.js").Request} request
 * @param {string} name
 */
function download(request, name) {
  tasks.run(async (signal) => {
    const href = URL.createObjectURL(await fetchFile({ ...request, saveAs: name }, signal));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    say(`Your browser is saving ${name}.`);
  });
}
