// A room with other people in it: where its controls live.
import "./clock.js";
import "./seating.js";
import "./sharing.js";
import { state, updates } from "./updates.js";

const room = document.getElementById("room");
const dialog = document.getElementById("room-dialog");

// The same elements serve as the lobby and as the dialog, so that nothing typed in them is lost.
updates.addEventListener("after", ({ detail }) => {
  const home = "lobby" in state() ? document.getElementById("lobby") : dialog;
  if (room.parentNode !== home) {
    dialog.close();
    home.append(room);
  }
  if (detail.ids.has("handover")) document.getElementById("handover").focus();
});

// It captures, so that a "no" stops the click before htmx sends anything.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const { confirm: question, closes } = button?.dataset ?? {};
  if (question && !confirm(question)) event.stopImmediatePropagation();
  if (closes !== undefined) button.closest("dialog")?.close();
}, { capture: true });
