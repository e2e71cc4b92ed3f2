// Operations on slates, stored from before they are sent until the server has them. Any page sends them.
// Each has a key of its own, so that no tab overwrites another's, and an id, so that a repeat does no harm.
// A later release has to read what this one stores.
import { parsed } from "./elements.js";
import { keepState, slateIn } from "./kept.js";

const UNSENT = "jass-unsent:";
const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;
export const WRITTEN = 200, REFUSED = 400, FORBIDDEN = 403, GONE = 404, OVERTAKEN = 409;

// Fires "answered" with the operation and the server's page, and "changed" after anything.
export const outbox = new EventTarget();
const changed = () => outbox.dispatchEvent(new Event("changed"));

export function allOperations() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSENT));
  return keys.map((key) => JSON.parse(localStorage.getItem(key))).filter(Boolean).sort((a, b) => a.place - b.place);
}

export const operationsFor = (path) => allOperations().filter((operation) => operation.path === path);
export const store = (operation) => localStorage.setItem(UNSENT + operation.id, JSON.stringify(operation));
export const remove = (operation) => localStorage.removeItem(UNSENT + operation.id);
const isStored = (operation) => localStorage.getItem(UNSENT + operation.id) !== null;
// The entry that an operation answers for or removes.
export const targetOf = ({ fields }) => fields.do?.match(/^(?:undo|remove|answer) (\w+)/)?.[1];
export const removes = ({ fields }) => /^(undo|remove) /.test(fields.do);

// Its own words go along, since the page that has to show it may be any page.
export function add(slate, operation) {
  const place = (allOperations().at(-1)?.place ?? 0) + 1;
  store({ ...operation, place, path: slate.path, slate: slate.state.id, words: slate.words.unsaved });
}

const laterAbout = (operation) => operationsFor(operation.path).filter((later) => targetOf(later) === operation.id);

export function discard(operation) {
  [operation, ...laterAbout(operation)].forEach(remove);
}

function post({ id, path, opens, fields }) {
  // Logging in or out has replaced the token that the page was given.
  const token = document.cookie.match(/(?:^|; )jass_csrf=(\w+)/)?.[1] ?? "";
  return fetch(opens ? `${path}open/` : path, {
    method: "POST",
    body: new URLSearchParams({ ...fields, operation: id, csrfmiddlewaretoken: token }),
    headers: { "X-Watching": "1" },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}

async function send(operation) {
  let answer = await post(operation);
  if (answer.status === FORBIDDEN) {
    // The cookie is gone, and any page brings a new one.
    await fetch(operation.path, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    answer = await post(operation);
  }
  const { status } = answer, html = await answer.text(), page = parsed(html), slate = slateIn(page);
  // Anything else, such as the login page of a hotel's network, is not the slate's answer.
  const understood = slate ? [WRITTEN, REFUSED, OVERTAKEN] : operation.opens ? [REFUSED] : [GONE];
  if (!understood.includes(status)) throw new Error(`no answer from the slate: ${status}`);
  if (slate) keepState(slate);
  if (status === WRITTEN) remove(operation);
  else if (laterAbout(operation).some(removes) && slate) discard(operation);
  else if (isStored(operation)) {
    const word = page.querySelector("[data-testid=slate-word]");
    store({ ...operation, refusal: { status: slate ? status : GONE, word: word?.firstChild.textContent, theirs: word?.querySelector("b")?.textContent } });
  }
  outbox.dispatchEvent(new CustomEvent("answered", { detail: { operation, status, html } }));
  changed();
}

// A refusal holds up what comes after it on its slate, until somebody has decided about it.
function nextToSend() {
  const all = allOperations();
  return all.find((operation) => !all.some(({ path, refusal }) => refusal && path === operation.path));
}

let sending, retry;
async function sendOneByOne() {
  clearTimeout(retry);
  try {
    for (let operation; (operation = nextToSend()); ) await send(operation);
  } catch {
    retry = setTimeout(sendAll, RETRY_MS);
  }
  // In one go with the last look, or what is stored just after it would be left to a round that has ended.
  sending = null;
}

// Ends when all is sent, or the line has failed.
export const sendAll = () => (sending ??= Promise.resolve().then(sendOneByOne));

addEventListener("online", sendAll);
addEventListener("storage", changed);
