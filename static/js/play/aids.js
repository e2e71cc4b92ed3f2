// Solo aids: shows Hard's hint and its reason, undoes a move, and marks the cards already played.
import { propose } from "./questions.js";
import { send, socket } from "../realtime/socket.js";
import { speak } from "./speech.js";
import { release, state, updates } from "../realtime/updates.js";

const sentence = document.getElementById("hint-reason");

function unmark() {
  document.querySelector("[data-hinted]")?.removeAttribute("data-hinted");
  sentence.hidden = true;
}

socket.addEventListener("hint", ({ detail: { action, reason, seq } }) => {
  if (seq !== Number(state().seq)) return;
  unmark();
  propose(action);
  const control = document.querySelector(`[data-action="${action}"]`);
  control.dataset.hinted = "";
  sentence.textContent = reason;
  sentence.hidden = false;
  speak(`${document.getElementById("hint").textContent}: ${control.getAttribute("aria-label") ?? control.textContent}. ${reason}`);
  control.focus();
});

document.addEventListener("click", ({ target }) => {
  // The hint no longer applies once the number or the selection changes.
  if (target.closest("[data-step], [data-pick]")) unmark();
  const button = target.closest("#take_back");
  if (!button || !("takenBack" in state() || confirm(button.dataset.question))) return;
  release();
  send({ type: "take-back", seq: Number(state().seq) });
});

document.addEventListener("input", ({ target, isTrusted }) => isTrusted && target.closest("#panel") && unmark());

function strikeThrough() {
  const played = document.getElementById("played").textContent;
  for (const card of document.querySelectorAll(".gone [data-place]")) card.classList.toggle("out", played[card.dataset.place] === "1");
}

updates.addEventListener("after", ({ detail }) => {
  if (detail.moved) unmark();
  // A redrawn hand may be in the other deck, whose cards have other names.
  else if (!sentence.hidden && detail.ids.has("hand")) send({ type: "hint" });
  document.getElementById("hint").disabled = !("myTurn" in state());
  if (detail.ids.has("played")) strikeThrough();
});
