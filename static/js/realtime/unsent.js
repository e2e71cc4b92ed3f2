// Preserves typed text, selections and the focus across a redraw.

const MARKS = ["aria-pressed", "data-hinted"];
const TYPED = 'input:is([type="text"], [type="number"], :not([type])):not([readonly]), textarea';

function selectorOf(element) {
  if (element.id) return `#${CSS.escape(element.id)}`;
  const name = ["data-action", "data-step", "data-counts-up", "href"].find((one) => element.hasAttribute(one));
  return name ? `[${name}="${CSS.escape(element.getAttribute(name))}"]` : null;
}

// Each of these functions saves some state, and returns a function that restores it.
function focus() {
  const element = document.activeElement;
  const selector = selectorOf(element);
  const [start, end] = [element.selectionStart, element.selectionEnd];
  return () => {
    const successor = !element.isConnected && selector && document.querySelector(selector);
    if (!successor) return;
    successor.focus({ preventScroll: true });
    if (Number.isInteger(start)) successor.setSelectionRange(start, end);
  };
}

function typing(field) {
  const { id, value } = field;
  return () => {
    const successor = document.getElementById(id);
    if (!successor) return;
    successor.value = value;
    successor.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

function choice({ id }) {
  return () => {
    const successor = document.getElementById(id);
    if (!successor) return;
    successor.checked = true;
    successor.dispatchEvent(new Event("input", { bubbles: true }));
  };
}

function marks(button) {
  const selector = selectorOf(button);
  const held = MARKS.filter((name) => button.hasAttribute(name)).map((name) => [name, button.getAttribute(name)]);
  const lifted = button.classList.contains("lifted");
  return () => {
    const successor = selector && document.querySelector(selector);
    for (const [name, value] of successor ? held : []) successor.setAttribute(name, value);
    if (lifted) successor?.classList.add("lifted");
  };
}

function scrolling({ id, scrollTop }) {
  return () => document.getElementById(id)?.scrollTo(0, scrollTop);
}

const unfolded = ({ id }) => () => document.getElementById(id)?.setAttribute("open", "");

// Saves the regions' state and returns a function that restores it. After a move, only the focus and open
// <details> are kept.
export function saveInputState(regions, { moved }) {
  const within = (selector) => regions.flatMap((region) => [...region.querySelectorAll(selector)]);
  const restorers = within("details[id][open]").map(unfolded);
  if (!moved) {
    restorers.push(
      ...within('button:is([data-pick][aria-pressed="true"], [data-hinted], .lifted)').map(marks),
      ...within(".panel [type=radio][id]:checked:not([checked])").map(choice),
      ...within(TYPED).filter((field) => field.id && field.value !== field.defaultValue).map(typing),
      ...regions.filter((region) => region.matches(".panel") && region.scrollTop).map(scrolling),
    );
  }
  restorers.push(focus());
  return () => restorers.forEach((restore) => restore());
}
