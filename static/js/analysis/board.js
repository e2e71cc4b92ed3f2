// Sends the board's taps one after the other, so that none is lost, and asks again until the answer is final.
import { LEGAL, pickCards } from "../cards/picking.js";
import "../common/sharing.js";
import { patch } from "./patching.js";

const ASK_AGAIN_MS = { thinking: 300, limited: 3000, busy: 3000 };
const RETRY_MS = 2000;
const board = document.getElementById("board");
const unreachable = document.getElementById("unreachable");
// Functions that return an address. Each is called when its turn comes, since it builds on the one before.
const waiting = [];
let askTimer;
let latestRequest = 0;
let usingKeys = false;

// Returns false if the site could not be reached.
async function load(address, { keepRefusal = false } = {}) {
  const request = ++latestRequest;
  let response, html;
  try {
    response = await fetch(address, { headers: { "X-Board": "1" } });
    html = await response.text();
  } catch {
    return false;
  }
  if (response.status >= 500) return false;
  if (request !== latestRequest) return true;
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("board");
  // The board has been shut in the meantime, and its page says why.
  if (!fresh) return location.assign(address), true;
  const refusal = keepRefusal && board.querySelector(".refusal");
  if (refusal) fresh.querySelector("[role=alert]").append(refusal.cloneNode(true));
  patch(board, fresh);
  // Safari allows only so many changes of the address in a short time.
  if (location.pathname + location.search !== board.dataset.address) history.replaceState(null, "", board.dataset.address);
  return true;
}

function askAgain(delay = ASK_AGAIN_MS[board.dataset.progress]) {
  clearTimeout(askTimer);
  if (!delay || waiting.length) return;
  askTimer = setTimeout(async () => askAgain((await load(board.dataset.address, { keepRefusal: true })) ? undefined : RETRY_MS), delay);
}

function focusNextPick() {
  if (!usingKeys || document.activeElement.matches(`${LEGAL}, a[href]`)) return;
  (board.querySelector(`:is(#pack, #modes) ${LEGAL}`) ?? board.querySelector(`${LEGAL}, #back`)).focus();
}

async function go(addressInItsTurn) {
  clearTimeout(askTimer);
  if (waiting.push(addressInItsTurn) > 1) return;
  board.parentNode.ariaBusy = "true";
  while (waiting.length) {
    const address = waiting[0]();
    unreachable.hidden = !address || (await load(address));
    if (unreachable.hidden) waiting.shift();
    else await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  board.parentNode.ariaBusy = null;
  focusNextPick();
  askAgain();
}

pickCards({
  within: "#hand, #pack, #modes",
  // A wrong tap costs nothing here: one steps back.
  liftsFirst: () => false,
  picked(button, legal) {
    const { action } = button.dataset;
    if (legal) button.classList.add("sent");
    go(() => `${board.dataset.address}&pick=${action}`);
  },
});

board.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-stays][href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const address = link.getAttribute("href");
  // Two quick taps on an arrow are two steps.
  go(() => (link.matches(".step") ? link.getAttribute("href") : address));
  if (!link.matches(".step")) scrollTo(0, 0);
});
document.addEventListener("pointerdown", () => (usingKeys = false));
document.addEventListener("keydown", () => (usingKeys = true));
askAgain();
