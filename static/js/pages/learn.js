// The tutorial. Each step is its own page, whose regions replace the current ones.
import { pickCards } from "../cards/picking.js";
import "../common/dialogs.js";
import { readRegions } from "../realtime/regions.js";

const REGIONS = "#said, #bar, .mat > [id], #coach, #panel, #hand, #slate_beside, #ranking";
const DOUBLE_TAP_MS = 450;
const RETRY_MS = 2000;
const byId = (id) => document.getElementById(id);
const coach = () => byId("coach").dataset;
const addressOf = (step) => `${location.pathname}?step=${step}`;
const nextAddress = () => addressOf(Number(coach().step) + 1);
let timer, loading;
let shownAt = -Infinity;
let byPointer = false;

function speak(...lines) {
  byId("spoken").replaceChildren(Object.assign(document.createElement("p"), { textContent: lines.join(" ") }));
}

function answer(text) {
  Object.assign(byId("answer"), { textContent: text, hidden: false });
  speak(text);
}

// An automatic step replaces the history entry, so Back always lands on a step that waits.
async function show(address, remember) {
  clearTimeout(timer);
  loading?.abort();
  const { signal } = (loading = new AbortController());
  let html;
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) return location.assign(address);
    html = await response.text();
  } catch {
    if (signal.aborted) return;
    answer(byId("answer").dataset.offline);
    timer = setTimeout(show, RETRY_MS, address, remember);
    return;
  }
  const saidBefore = byId("said").textContent;
  const page = new DOMParser().parseFromString(html, "text/html");
  readRegions([...page.querySelectorAll(REGIONS)].map((region) => region.outerHTML).join("")).apply({ moved: true });
  history[remember](null, "", address);
  shownAt = performance.now();
  begin();
  const said = byId("said").textContent;
  speak(said === saidBefore ? "" : said, byId("says")?.textContent ?? "");
  if (!byPointer) focusNextMove();
}

function begin() {
  const { asks, pause, pace } = coach();
  document.body.style.setProperty("--pace", pace);
  for (const other of document.querySelectorAll(`#panel [data-action]:not([data-action="${asks}"])`)) other.setAttribute("aria-disabled", "true");
  if (pause) timer = setTimeout(show, Number(pause), nextAddress(), "replaceState");
}

function focusNextMove() {
  if (document.activeElement.closest("#back, dialog")) return;
  document.querySelector(`.finding ~ #hand button, [data-action="${coach().asks}"], #coach .primary`)?.focus();
}

function picked({ dataset: { action } }) {
  if (action === coach().asks) return show(nextAddress(), "pushState");
  byId("coach").classList.remove("finding");
  answer(document.querySelector(`[data-answers="${action}"]`).textContent);
}

document.addEventListener("click", (event) => {
  // Keys and screen readers click without a pointer.
  byPointer = event.detail > 0;
  // The second half of a double tap would hit whatever the new step has put there.
  if (performance.now() - shownAt < DOUBLE_TAP_MS * coach().pace) return event.preventDefault();
  const step = event.target.closest("[data-goes]")?.dataset.goes;
  if (step) show(addressOf(step), "pushState");
});
pickCards({
  picked,
  liftsFirst: (card) => card.dataset.action === coach().asks,
  lifted: (card) => card && answer(byId("answer").dataset.tapAgain),
  pace: () => coach().pace,
});
// A held key would skip step after step.
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
addEventListener("popstate", () => show(location.href, "replaceState"));
begin();
