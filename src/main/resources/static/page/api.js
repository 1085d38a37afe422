/** Calls the public API, and reports the curl line of each call to a listener. */

/**
 * @typedef {object} Request
 * @property {string} path relative to the page, with its query
 * @property {object | string} [body] makes the call a POST
 * @property {string} [saveAs] the file to which the curl line writes the reply
 */

/** A call that failed. `code` is the API's error code, or UNREACHABLE, and `message` is the API's `detail`. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
  }
}

/** @type {(curlLine: string) => void} */
let listener = () => {};

/** @param {(curlLine: string) => void} newListener */
export function onCall(newListener) {
  listener = newListener;
}

/** @type {(request: Request, signal: AbortSignal) => Promise<any>} */
export const fetchJson = (request, signal) => sendWithCurlLine(request, signal, (response) => response.json());

/** @type {(request: Request, signal: AbortSignal) => Promise<Blob>} */
export const fetchFile = (request, signal) => sendWithCurlLine(request, signal, (response) => response.blob());

/**
 * Fetches an SVG. It gets no curl line, which would hide the call that the picture belongs to.
 * @type {(request: Request, signal: AbortSignal) => Promise<string>}
 */
export const fetchPicture = (request, signal) => send(request, signal, (response) => response.text());

/** @type {typeof send} */
function sendWithCurlLine(request, signal, read) {
  const body = bodyOf(request);
  const words = ["curl", quoted(new URL(request.path, document.baseURI).href)];
  if (body !== undefined) words.push("--data-raw", quoted(body));
  if (request.saveAs) words.push("-o", quoted(request.saveAs));
  listener(words.join(" "));
  return send(request, signal, read);
}

/**
 * Never returns after the signal is aborted, so that no caller can act on a stale reply.
 * @template T
 * @param {Request} request
 * @param {AbortSignal} signal
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function send(request, signal, read) {
  const body = bodyOf(request);
  const unreachable = () => Promise.reject(new ApiError("UNREACHABLE", ""));
  const response = await fetch(request.path, { method: body === undefined ? "GET" : "POST", body, signal })
    .catch(unreachable);
  if (!response.ok) {
    const problem = await response.json().catch(unreachable);
    throw new ApiError(problem.code, problem.detail);
  }
  const reply = await read(response).catch(unreachable);
  signal.throwIfAborted();
  return reply;
}

/** @param {Request} request */
const bodyOf = ({ body }) => (typeof body === "object" ? JSON.stringify(body) : body);

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
