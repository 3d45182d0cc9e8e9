// Asking the server. A question that is replaced is aborted, which stops its work there too.

const GONE = "The calculator's server does not answer. Is bestfive serve still running?";
const RETRY_MS = 1000;

/** @param {string} name */
export async function get(name) {
  return (await fetch(`api/${name}`)).json();
}

/**
 * Throws an error with the library's own message if the question is refused.
 * @param {string} name
 * @param {object} question
 * @param {AbortSignal} [signal]
 */
export async function request(name, question, signal) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(question), signal };
  const response = await fetch(`api/${name}`, options).catch(() => {
    throw new Error(GONE);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Error(refusal.detail);
}

/**
 * @param {string} name
 * @param {object} question
 * @param {AbortSignal} [signal]
 */
export async function post(name, question, signal) {
  return (await request(name, question, signal)).json();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @typedef {object} Display
 * @property {(isWaiting: boolean) => void} clear Takes the last answer away.
 * @property {(answer: any) => void} show
 * @property {(message: string) => void} fail
 */

/**
 * A line for one question at a time. As soon as the question changes, the display is cleared, and
 * no earlier answer reaches it. Null asks nothing. While the server is away, it is asked again.
 * @param {string} name
 * @param {Display} display
 * @param {(question: object, signal: AbortSignal, show: Display["show"]) => Promise<void>} [work]
 * @returns {(question: object | null) => void}
 */
export function channel(name, display, work) {
  let asked = "";
  let controller = new AbortController();
  return async (question) => {
    const key = JSON.stringify(question);
    if (key === asked) return;
    asked = key;
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    display.clear(question !== null);
    if (question === null) return;
    const show = (/** @type {unknown} */ answer) => signal.aborted || display.show(answer);
    while (!signal.aborted) {
      try {
        if (work) await work(question, signal, show);
        else show(await post(name, question, signal));
        return;
      } catch (error) {
        if (!signal.aborted) display.fail(messageOf(error));
        if (messageOf(error) !== GONE) return;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  };
}
