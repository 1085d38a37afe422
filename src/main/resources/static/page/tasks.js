import { explainError } from "./wording.js";

/** A reply that comes sooner than this needs no "Working…". */
const SLOW_AFTER_MS = 200;

/** Runs one task at a time. A new task cancels the one before it, so nothing ever waits for a slow call. */
export class Tasks {
  /** @type {AbortController | undefined} */
  #running;
  #setBusy;
  #fail;

  /**
   * @param {(busy: boolean) => void} setBusy
   * @param {(message: string) => void} fail
   */
  constructor(setBusy, fail) {
    this.#setBusy = setBusy;
    this.#fail = fail;
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async run(task) {
    this.cancel();
    const controller = new AbortController();
    this.#running = controller;
    const timer = setTimeout(() => this.#running === controller && this.#setBusy(true), SLOW_AFTER_MS);
    try {
      await task(controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) this.#fail(explainError(error));
    }
    clearTimeout(timer);
    if (this.#running === controller) this.cancel();
  }

  cancel() {
    const running = this.#running;
    this.#running = undefined;
    if (running) {
      running.abort();
      this.#setBusy(false);
    }
  }
}
