// Turns taps, clicks and keys on a card or a mode (any [data-action]) into exactly one pick, on every page.
const DOUBLE_CLICK_MS = 900;
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
// A dimmed card is aria-disabled. So is a settling one, briefly, although the rules allow it.
export const LEGAL = "[data-action]:enabled:is(:not([aria-disabled]), [data-settling])";

// True if the focus is nowhere yet, or among the things that can be picked.
export const focusIsAtPlay = (within = "#hand, #panel, #aside") => document.activeElement === document.body || !!document.activeElement.closest(within);

function moveFocusByArrows(within) {
  document.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey || !focusIsAtPlay(within) || event.target.matches("input")) return;
    const buttons = [...document.querySelectorAll("[data-action]:enabled, [data-pick]")].filter((button) => button.getClientRects().length);
    if (!buttons.length) return;
    const at = buttons.indexOf(document.activeElement);
    (at < 0 ? buttons.find((button) => button.matches(LEGAL)) ?? buttons[0] : buttons.at((at + ARROWS[event.key]) % buttons.length)).focus();
    event.preventDefault();
  });
}

// Listens on the whole page, so the cards may be redrawn. Returns a function that lowers the lifted card.
//   picked(button, legal)  A button was picked. A dimmed one is reported too, so that the page can say why not.
//   lifted(button)         A finger's first tap has lifted this card, or with null, none is lifted any more.
//   liftsFirst(card)       Whether this card takes two taps from a player who prefers that.
//   pace()                 Scales the time after a pick in which a tap on a dimmed card is ignored.
//   within                 The selector of the elements in which the arrow keys move the focus.
export function pickCards({ picked, lifted = () => {}, liftsFirst = (card) => card.matches(LEGAL), pace = () => 1, within }) {
  let pickedAt = -Infinity;
  let touched = false;

  function lift(card) {
    document.querySelector(".lifted")?.classList.remove("lifted");
    card?.classList.add("lifted");
    lifted(card);
  }

  function isStray(event, button) {
    const since = performance.now() - pickedAt;
    // The second click of a double click is never a pick, even on a page with no pauses.
    if (event.detail > 1 && !touched && since < DOUBLE_CLICK_MS) return true;
    // After a card is played, its neighbour slides under the finger.
    return !button.matches(LEGAL) && since < DOUBLE_CLICK_MS * pace();
  }

  document.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  document.addEventListener("click", (event) => {
    if (event.defaultPrevented) return;
    const button = event.target.closest("[data-action]");
    if (!button) return lift(null);
    if (isStray(event, button)) return;
    // Keys and screen readers click without a pointer.
    const byPointer = event.detail > 0;
    // A finger can slip, so its first tap only lifts the card.
    const twoTaps = touched && byPointer && document.documentElement.dataset.taps === "two";
    if (twoTaps && button.matches("[data-card]:not(.lifted)") && liftsFirst(button)) return lift(button);
    const legal = button.matches(LEGAL);
    if (legal && byPointer) pickedAt = performance.now();
    // The page may animate the card from where it is, so it is lowered last.
    picked(button, legal);
    lift(null);
  });
  // A held key would pick card after card.
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.closest("[data-action]")) event.preventDefault();
  });
  moveFocusByArrows(within);
  return () => lift(null);
}
