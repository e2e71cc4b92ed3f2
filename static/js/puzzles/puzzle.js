// Turns a click on a card or a mode into the answer, as at the real table.
import "../common/dialogs.js";

const DOUBLE_TAP_MS = 450;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const form = document.getElementById("answer");
const remark = document.getElementById("remark");
const readyAt = performance.now() + DOUBLE_TAP_MS * document.querySelector("main[data-pace], main [data-pace]").dataset.pace;
let touched = false;

function say(what) {
  remark.textContent = what ? remark.dataset[what] : "";
}

function choose(button, byFinger) {
  const lifted = document.querySelector(".lifted");
  lifted?.classList.remove("lifted");
  if (!button) return say("");
  if (button.hasAttribute("aria-disabled")) return say("notAllowed");
  // A finger can slip, so its first tap only lifts the card.
  if (button.dataset.card) button.classList.add("lifted");
  if (button.dataset.card && byFinger && document.documentElement.dataset.taps === "two" && lifted !== button) return say("tapAgain");
  if (!navigator.onLine) return say("offline");
  say("");
  form.querySelector("[name=action]").value = button.dataset.action;
  form.requestSubmit();
}

document.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
document.addEventListener("click", (event) => {
  // The second half of a double tap would hit whatever this page has put under the finger.
  if (event.detail && performance.now() < readyAt) return event.preventDefault();
  if (form) choose(event.target.closest("[data-action]"), touched && event.detail > 0);
});
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const focused = document.activeElement;
  if (!form || !(event.key in ARROWS) || event.altKey || event.metaKey) return;
  if (focused !== document.body && !focused.closest("#hand, #panel")) return;
  const legal = [...document.querySelectorAll("[data-action]:not([aria-disabled])")];
  const at = legal.indexOf(focused);
  legal.at(at < 0 ? 0 : (at + ARROWS[event.key]) % legal.length).focus();
  event.preventDefault();
});
