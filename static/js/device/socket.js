// Works like a room's WebSocket, but is answered by the worker. It stores each step before the page sees it.
// rooms/device/connection.py describes the messages.
import { changeMatch, changes, currentOwner, getMatch, removeMatch } from "./store.js";

// With two tabs open, the one that made the last step makes the next, unless it is this much late.
const STAND_BY_MS = 2000;

// Beside a WebSocket's events it fires "stored" with the match, "gone", "unsaved", and "failed" with any reason.
export class DeviceSocket extends EventTarget {
  OPEN = WebSocket.OPEN;
  readyState = WebSocket.CONNECTING;
  #worker;
  #stored;
  #timer;
  #queue = Promise.resolve();
  #broken;

  constructor(setup) {
    super();
    this.#worker = new Worker(setup.files["worker.js"], { type: "module" });
    this.#broken = new Promise((_, reject) => (this.#worker.onerror = ({ message }) => reject(new Error(message))));
    this.#worker.postMessage(setup);
    changes.addEventListener("message", ({ data }) => data === this.#stored?.id && this.catchUp());
  }

  begin(options) {
    this.#inTurn(() => this.#handle({ type: "new", options }));
  }

  resume(id) {
    this.#inTurn(() => this.#load(id));
  }

  // Shows what another tab has stored.
  catchUp() {
    this.#inTurn(async () => {
      const { id, revision } = this.#stored ?? {};
      if (id && (await getMatch(id))?.revision !== revision) await this.#load(id, STAND_BY_MS);
    });
  }

  send(text) {
    this.#inTurn(() => this.#handle(JSON.parse(text)));
  }

  close() {
    this.#worker.terminate();
  }

  #inTurn(work) {
    this.#queue = this.#queue.then(work).catch((error) => {
      this.#fire("failed");
      reportError(error);
    });
  }

  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  async #ask(request) {
    this.#worker.postMessage(request);
    const { data } = await new Promise((resolve, reject) => {
      this.#worker.onmessage = resolve;
      // Its script may have failed to load.
      if (this.readyState !== this.OPEN) this.#broken.catch(reject);
    });
    if (data.failure) throw new Error(data.failure);
    return data;
  }

  // Returns false if the store no longer has the match.
  async #load(id, standBy = 0) {
    const match = await getMatch(id);
    if (match) this.#show(await this.#ask({ type: "open", match: (this.#stored = match) }), standBy);
    // A finished match is removed once the server has it, and its result stays on the screen.
    else if (!this.#stored?.finished_at) this.#fire("gone");
    return Boolean(match);
  }

  async #handle(request) {
    const answer = await this.#ask(request);
    if (answer.refusal) return this.#fire("failed", answer.refusal);
    if ("give_up" in answer) {
      clearTimeout(this.#timer);
      if (answer.give_up) await removeMatch(this.#stored.id);
      return this.#fire("gone");
    }
    try {
      if (!answer.match || (await this.#store(answer.match))) return this.#show(answer);
    } catch {
      // The worker goes back to the stored step, and a computer tries again after a while.
      if (this.#stored) this.#show(await this.#ask({ type: "open", match: this.#stored }), STAND_BY_MS);
      return this.#fire("unsaved");
    }
    // Another tab came first. A person's request is checked again, against the newer table.
    if ((await this.#load(answer.match.id, STAND_BY_MS)) && request.type !== "due") await this.#handle(request);
  }

  // Returns false if the stored match is not the one that this tab last saw.
  async #store(match) {
    const known = this.#stored?.id === match.id ? this.#stored : { owner: currentOwner() };
    const stored = await changeMatch(match.id, (found) => found?.revision === known.revision && { ...known, ...match });
    if (stored) this.#fire("stored", (this.#stored = stored));
    return Boolean(stored);
  }

  #show({ messages, due_in: dueIn }, standBy = 0) {
    if (this.readyState !== this.OPEN) {
      this.readyState = this.OPEN;
      this.onopen?.(new Event("open"));
    }
    for (const data of messages) this.dispatchEvent(new MessageEvent("message", { data }));
    clearTimeout(this.#timer);
    if (dueIn === null) return;
    const timer = setTimeout(() => {
      // A request that was waiting may have changed what is due.
      this.#inTurn(() => timer === this.#timer && this.#handle({ type: "due" }));
    }, 1000 * dueIn + standBy);
    this.#timer = timer;
  }
}
