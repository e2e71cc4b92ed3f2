// On any page: sends what waits for a slate, and shows what could not be saved unless the slate itself does.
import { element } from "./elements.js";
import { GONE, WRITTEN, allOperations, operationsFor, outbox, remove, sendAll } from "./outbox.js";

const isHere = (path) => path === location.pathname;
const isSlate = Boolean(document.getElementById("slate-data"));
const notices = element("div", { class: "narrow", role: "alert" });
let shown;

function notice({ path, words, refusal }) {
  const entries = operationsFor(path).filter(({ text }) => text).map(({ text }) => element("li", {}, text));
  const discard = element("button", { class: "button", "data-testid": "discard-unsaved" }, words.discard);
  discard.addEventListener("click", () => {
    if (confirm(`${words.discard}?`)) operationsFor(path).forEach(remove);
    show();
  });
  return element(
    "section",
    { class: "sheet", "data-testid": "unsaved" },
    element("h2", {}, words.heading),
    element("ul", {}, entries),
    refusal.status === GONE ? [element("p", {}, words.gone), discard] : element("a", { class: "button primary", href: path }, words.back),
  );
}

function show() {
  const refused = allOperations().filter(({ path, refusal }) => refusal && !(isSlate && isHere(path) && refusal.status !== GONE));
  if (JSON.stringify(refused) === shown) return;
  shown = JSON.stringify(refused);
  notices.replaceChildren(...refused.map(notice));
  // A table has no room for it.
  if (refused.length) document.querySelector("main.page")?.prepend(notices);
  else notices.remove();
}

outbox.addEventListener("changed", show);
// This is the page that said that there was no such slate.
outbox.addEventListener("answered", ({ detail: { operation, status } }) => {
  if (operation.opens && status === WRITTEN && isHere(operation.path) && !isSlate) location.reload();
});
show();
sendAll();
