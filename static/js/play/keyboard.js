// On the turn of a player who uses the keyboard, the focus goes to what can be played.
import { LEGAL, focusIsAtPlay } from "../cards/picking.js";
import { updates } from "../realtime/updates.js";

let usingKeys = false;

function focusNextMove() {
  if (!usingKeys || !focusIsAtPlay() || document.activeElement.matches(LEGAL)) return;
  document.querySelector(`#amount, ${LEGAL}, #panel .primary`)?.focus();
}

document.addEventListener("pointerdown", () => (usingKeys = false));
// A screen reader clicks without a pointer.
document.addEventListener("click", (event) => (usingKeys ||= event.isTrusted && event.detail === 0));
document.addEventListener("keydown", () => (usingKeys = true));

updates.addEventListener("after", ({ detail }) => detail.moved && focusNextMove());
// The dialog's opener may have gone with the last move.
document.addEventListener("close", () => setTimeout(() => document.activeElement === document.body && focusNextMove()), { capture: true });
// A panel that is delayed until the trick is cleared cannot take the focus before it appears.
document.addEventListener("animationend", ({ target }) => target.id === "panel" && focusNextMove());
