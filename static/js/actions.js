// Turns a click on a card or a mode into exactly one action.
import { showPlayed, takeBack } from "./motion.js";
import { preference } from "./preferences.js";
import { connected, send, socket } from "./socket.js";
import { speak } from "./speech.js";
import { pace, release, state, updates } from "./updates.js";

const SETTLE_MS = 900;
const AUTOPLAY_MS = 1900;
export const LEGAL = "[data-action]:not([aria-disabled])";
const tapAgain = document.getElementById("tap-again");
let clickedAt = -Infinity;
let touched = false;
let awaitingAnswer = false;
let beforeFirstOpen, autoplayTimer, restTimer;

// After a card is played its neighbour slides under the pointer, where a double click would play it too.
// So a hand that is to play again at once first rests, until the next click can only be meant.
const settling = () => performance.now() - clickedAt < SETTLE_MS * pace();

function restHand() {
  clearTimeout(restTimer);
  const hand = document.querySelector("#hand.to-play");
  if (!hand || !settling()) return;
  const legal = [...hand.querySelectorAll(LEGAL)];
  hand.classList.replace("to-play", "resting");
  for (const button of legal) button.setAttribute("aria-disabled", "true");
  restTimer = setTimeout(() => {
    hand.classList.replace("resting", "to-play");
    for (const button of legal) button.removeAttribute("aria-disabled");
  }, clickedAt + SETTLE_MS * pace() - performance.now());
}

function bounced(event, button) {
  const secondOfTwo = event.detail > 1 && !touched && performance.now() - clickedAt < SETTLE_MS;
  return secondOfTwo || button.closest(".resting") || (settling() && !button.matches(LEGAL));
}

function act(button) {
  if (awaitingAnswer) return;
  const request = { type: "act", action: button.dataset.action, seq: Number(state().seq) };
  if (!connected()) return void (beforeFirstOpen = request);
  // An illegal card is sent too: the server's refusal says why it may not be played.
  send(request);
  if (!button.matches(LEGAL)) return;
  awaitingAnswer = true;
  if (button.dataset.card && !button.closest(".laying-away")) showPlayed(button);
  release();
}

function lift(button) {
  document.querySelector(".lifted")?.classList.remove("lifted");
  button?.classList.add("lifted");
  tapAgain.hidden = !button;
  if (!button) return;
  tapAgain.textContent = tapAgain.dataset[button.closest(".laying-away") ? "layingAway" : "playing"];
  speak(tapAgain.textContent);
}

function giveUp() {
  awaitingAnswer = false;
  takeBack();
}

function autoplay() {
  clearTimeout(autoplayTimer);
  const only = document.querySelector(`#hand ${LEGAL}:only-child`);
  // It waits until the trick before has been seen.
  if (only && preference("autoplay") === "on") autoplayTimer = setTimeout(() => act(only), AUTOPLAY_MS * pace() * (Number(state().hold) ? 1 : 0.4));
}

document.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-action]");
  if (button && bounced(event, button)) return;
  // A finger can slip, so its first tap only lifts the card.
  const needsSecondTap = touched && event.detail > 0 && preference("taps") === "two";
  if (needsSecondTap && button?.matches(`${LEGAL}[data-card]:not(.lifted)`)) return lift(button);
  if (button?.matches(LEGAL) && event.detail > 0) clickedAt = performance.now();
  if (button) act(button);
  lift(null);
});

// A held key would play card after card.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && event.target.closest("[data-action]")) event.preventDefault();
});

socket.addEventListener("open", () => beforeFirstOpen && send(beforeFirstOpen), { once: true });
socket.addEventListener("lost", giveUp);
updates.addEventListener("after", ({ detail }) => {
  if (detail.moved) awaitingAnswer = false;
  if (detail.ids.has("notice")) giveUp();
  if (detail.ids.has("hand")) {
    lift(null);
    autoplay();
    restHand();
  }
});
