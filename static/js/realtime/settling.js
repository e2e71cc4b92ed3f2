// Guards against stray taps: a control that has just appeared under the finger could take a tap meant for the
// previous one. It is briefly "settling": aria-disabled, and ignoring clicks.
import { pace, updates } from "./updates.js";

const AFTER_A_TAP_MS = 900;
// About the time that it takes to stop a tap after seeing the change.
const AFTER_APPEARING_MS = 450;
const CONTROLS = "button, a[href], .bid-form [type=radio]";
// The chat and notices are not guarded: other people redraw them, and a stray tap there does no harm.
const GUARDED = "#panel, #hand, #aside, #room_start, #room_controls, #seating, #resting, #watching";

let tap = { at: -Infinity };
const timers = new WeakMap();

export const isSettling = (control) => control.hasAttribute("data-settling");
const tapGuardLeft = () => tap.at + AFTER_A_TAP_MS - performance.now();

function settle(controls, ms) {
  for (const control of controls) {
    if (control.hasAttribute("aria-disabled") && !isSettling(control)) continue;
    control.setAttribute("aria-disabled", "true");
    control.setAttribute("data-settling", "");
    clearTimeout(timers.get(control));
    timers.set(control, setTimeout(free, ms, control));
  }
}

function free(control) {
  if (!isSettling(control)) return;
  control.removeAttribute("aria-disabled");
  control.removeAttribute("data-settling");
}

const controlsOf = (element) => (element.matches(CONTROLS) ? [element] : element.querySelectorAll(CONTROLS));

// A key press has no position, so it counts for whichever element gets the focus next.
function underTheFinger(element) {
  if (tapGuardLeft() <= 0) return false;
  const box = element.getBoundingClientRect();
  return tap.byKey || (tap.x >= box.left && tap.x <= box.right && tap.y >= box.top && tap.y <= box.bottom);
}

function settleUnderTap(within) {
  if (!pace() || tap.byKey || tapGuardLeft() <= 0) return;
  const control = document.elementFromPoint(tap.x, tap.y)?.closest(`${GUARDED}, ${CONTROLS}`);
  if (control && within.contains(control)) settle(controlsOf(control.closest(GUARDED) ?? control), tapGuardLeft());
}

addEventListener("click", (event) => {
  if (event.target.closest("[data-settling]")) {
    event.preventDefault();
    return event.stopImmediatePropagation();
  }
  if (event.isTrusted) tap = { at: performance.now(), x: event.clientX, y: event.clientY, byKey: event.detail === 0 };
}, { capture: true });

// Disable a button briefly after it sends a request. Asking for a hint twice is harmless.
document.addEventListener("htmx:wsConfigSend", ({ target }) => {
  if (target.matches("button:not(#hint)")) settle([target], AFTER_A_TAP_MS);
});

// A dialog covers one control with another as it opens, and again as it closes.
document.addEventListener("dialog-opened", ({ target }) => settleUnderTap(target));
document.addEventListener("close", () => settleUnderTap(document.body), { capture: true });

updates.addEventListener("after", ({ detail }) => {
  if (!pace()) return;
  for (const region of document.querySelectorAll(GUARDED)) {
    if (!detail.ids.has(region.id)) continue;
    // A panel can also appear without a tap, as when the next deal replaces the scoring.
    const appeared = detail.moved && region.id === "panel";
    if (appeared || underTheFinger(region)) {
      settle(controlsOf(region), Math.max(AFTER_APPEARING_MS, underTheFinger(region) ? tapGuardLeft() : 0));
    }
  }
});
