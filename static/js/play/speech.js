// Announces what happens at the table to screen readers.
import { state, updates } from "../realtime/updates.js";

const KEPT_LINES = 12;
const log = document.getElementById("spoken");
const byId = (id) => document.getElementById(id);

export function speak(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text.replace(/\s+/g, " ").trim() }));
  while (log.children.length > KEPT_LINES) log.firstChild.remove();
}

function words(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches("button, a, .clock, .face-up, [data-unspoken], [aria-hidden], thead th:not(:first-child)")) return "";
  const text = node.getAttribute("aria-label") ?? wordsIn(node);
  // A figure is spoken with its column's name, since a row of bare numbers cannot be followed.
  return node.matches("td") && text ? `${node.closest("table").rows[0].cells[node.cellIndex].textContent} ${text},` : text;
}

const wordsIn = (node) => [...node.childNodes].map(words).join(" ");

// Returns the mode's name, unless a seat's bubble already announces it.
function unannouncedMode() {
  const name = byId("mode").querySelector(":scope > b")?.textContent;
  if (!name || callsOnShow().some((call) => call.includes(name))) return "";
  const more = [...byId("mode").querySelectorAll(".mode-sign b, small:last-of-type:not(:empty)")];
  return `${[name, ...more.map(words)].join(" ")}.`;
}

const callsOnShow = () =>
  [...document.querySelectorAll(".seat .call")].map((call) => `${call.closest(".seat").querySelector("b").textContent}: ${call.textContent}.`);
const onTheMat = () => [...document.querySelectorAll(".face-up, [data-announced]")].map(wordsIn);
// Returns the texts that stay visible across steps, each of which is announced only once.
const standing = () => [...(byId("said").textContent ? [words(byId("said"))] : []), ...onTheMat(), ...callsOnShow()];
let known = new Set(standing());

// Lines already spoken would name the cards of the other deck.
byId("preferences").addEventListener("change", () => log.replaceChildren());

updates.addEventListener("after", ({ detail }) => {
  const now = standing();
  const told = detail.ids.has("notice") ? [words(byId("notice"))] : [];
  if (detail.moved) {
    told.push(...now.filter((line) => !known.has(line)));
    if (detail.ids.has("mode")) told.push(unannouncedMode());
    told.push(words(byId("panel")), "myTurn" in state() ? words(byId("status")) : "");
  }
  known = new Set(now);
  if (told.join("").trim()) speak(told.join(" "));
});
