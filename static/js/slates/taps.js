// A double tap must do one thing, even where the first tap has put another button under the finger.
const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;
let last = { at: -Infinity };

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[name=do], #verdict button");
  // A key press has no place.
  if (!button || !event.detail) return;
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  const again = tap.at - last.at < DOUBLE_TAP_MS && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PX;
  // Writing empties the fields and undoing asks first, so these two can do no harm twice.
  const harmless = last.button === button.dataset.testid && ["write", "undo"].includes(last.button);
  if (again && !harmless) event.preventDefault();
  else last = { ...tap, button: button.dataset.testid };
}, { capture: true });
