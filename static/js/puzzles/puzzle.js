// Sends the picked card or mode as the answer.
import "../common/dialogs.js";
import { pickCards } from "../cards/picking.js";

const DOUBLE_TAP_MS = 450;
const form = document.getElementById("answer");
const remark = document.getElementById("remark");
const pace = Number(document.querySelector("main[data-pace], main [data-pace]").dataset.pace);
const readyAt = performance.now() + DOUBLE_TAP_MS * pace;
let said = "";

function say(what) {
  said = what;
  remark.textContent = what ? remark.dataset[what] : "";
}

function picked(button, legal) {
  if (!legal) return say("notAllowed");
  if (!navigator.onLine) return say("offline");
  say("");
  form.querySelector("[name=action]").value = button.dataset.action;
  form.requestSubmit();
}

// The second half of a double tap, or a held key, would hit whatever this page has put in its way.
document.addEventListener("click", (event) => {
  if (event.detail && performance.now() < readyAt) event.preventDefault();
  else if (form && said !== "tapAgain") say("");
}, { capture: true });
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
if (form) pickCards({ picked, pace: () => pace, lifted: (card) => (card || said === "tapAgain") && say(card ? "tapAgain" : "") });
