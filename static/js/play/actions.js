// Sends the picked card or mode to the table as an action.
import { LEGAL, pickCards } from "../cards/picking.js";
import { showPlayed, takeBack } from "./motion.js";
import { preference } from "./preferences.js";
import "../realtime/settling.js";
import { connected, send, socket } from "../realtime/socket.js";
import { speak } from "./speech.js";
import { pace, release, state, updates } from "../realtime/updates.js";

const AUTOPLAY_MS = 1900;
const tapAgain = document.getElementById("tap-again");
let awaitingAnswer = false;
let beforeFirstOpen, autoplayTimer;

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

function askForSecondTap(button) {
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
  // A player who has just undone that card wants to choose.
  if (!only || preference("autoplay") !== "on" || "justTakenBack" in state()) return;
  // Wait until the previous trick has been shown.
  autoplayTimer = setTimeout(() => act(only), AUTOPLAY_MS * pace() * (Number(state().hold) ? 1 : 0.4));
}

const lowerCard = pickCards({ picked: act, lifted: askForSecondTap, pace });

socket.addEventListener("open", () => beforeFirstOpen && send(beforeFirstOpen), { once: true });
for (const type of ["lost", "unsaved"]) socket.addEventListener(type, giveUp);
updates.addEventListener("after", ({ detail }) => {
  if (detail.moved) awaitingAnswer = false;
  if (detail.ids.has("notice")) giveUp();
  if (detail.ids.has("hand")) {
    if (detail.moved) lowerCard();
    autoplay();
  }
});
