/**
 * Holds a state, and tells its listeners of each change. A state is replaced, never modified.
 * @template {object} State
 */
export class Store {
  /** @type {((state: State) => void)[]} */
  #listeners = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /** @param {Partial<State>} change */
  update(change) {
    this.state = { ...this.state, ...change };
    this.#listeners.forEach((listener) => listener(this.state));
  }

  /** @param {(state: State) => void} listener is called at once, and after each change */
  watch(listener) {
    this.#listeners.push(listener);
    listener(this.state);
  }
}
