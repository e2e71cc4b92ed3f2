// Tells a screen reader what happens at the table.
import { state, updates } from "./updates.js";

const KEPT_LINES = 12;
const log = document.getElementById("spoken");
const byId = (id) => document.getElementById(id);

export function speak(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text.replace(/\s+/g, " ").trim() }));
  while (log.children.length > KEPT_LINES) log.firstChild.remove();
}

function words(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.matches("button, a")) return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(words).join(" ");
}

const callsOnShow = () =>
  [...document.querySelectorAll(".seat .call")].map((call) => `${call.closest(".seat").querySelector("b").textContent}: ${call.textContent}.`);
// What stays on show from step to step is spoken once.
const standing = () => [...(byId("said").textContent ? [words(byId("said"))] : []), words(byId("middle")), ...callsOnShow()];
let known = new Set(standing());

// Lines already spoken would name the cards of the other deck.
byId("preferences").addEventListener("change", () => log.replaceChildren());

updates.addEventListener("after", ({ detail }) => {
  const now = standing();
  const told = detail.ids.has("notice") ? [words(byId("notice"))] : [];
  if (detail.moved) {
    told.push(...now.filter((line) => !known.has(line)));
    const modeTurned = detail.ids.has("mode") && document.querySelector("#trick .card");
    if (modeTurned) told.push(`${byId("mode").querySelector(":scope > b").textContent}.`);
    told.push(words(byId("panel")), "myTurn" in state() ? words(byId("status")) : "");
  }
  known = new Set(now);
  if (told.join("").trim()) speak(told.join(" "));
});
