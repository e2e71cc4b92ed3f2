// While points are typed, shows what follows from them. The server works it all out again.
import { DEAL_POINTS } from "./counting.js";
import "./stamp.js";
import { WITH_A_MATCH } from "./typed.js";

export const form = document.getElementById("entry");
export const numberFields = () => [...form.querySelectorAll("#points input")];
const pointFields = () => [...form.querySelectorAll("[name^=points-]")];
export const isTypingPoints = () => pointFields().some((field) => field.value.trim());
const pointsIn = (field) => (/^\d{1,3}$/.test(field.value.trim()) ? Number(field.value) : NaN);
const following = () => document.getElementById("points").dataset.follow;
const otherThan = (typed) => pointFields().find((field) => field !== typed);
let typedLast;

function fillInTheOther(typed) {
  const other = otherThan(typed);
  const points = pointsIn(typed) === WITH_A_MATCH ? DEAL_POINTS : pointsIn(typed);
  if (following() === "blank" && typed.value) other.value = "";
  if (following() === "rest" && !form.elements.unfinished?.checked)
    other.value = points <= DEAL_POINTS ? DEAL_POINTS - points : "";
}

function proposeTheLast() {
  const open = pointFields().filter((field) => !field.value.trim());
  const rest = pointFields().reduce((left, field) => left - (pointsIn(field) || 0), DEAL_POINTS);
  for (const field of pointFields()) field.placeholder = open.length === 1 && rest >= 0 ? rest : "";
}

export function showWhatFollows() {
  if (following() === "nothing") return;
  if (following() === "last") return proposeTheLast();
  const factor = Number(form.querySelector("[name=mode]:checked")?.dataset.factor);
  for (const field of pointFields()) {
    const points = pointsIn(field);
    field.nextElementSibling.textContent = factor > 1 && points <= DEAL_POINTS ? `×${factor} = ${points * factor}` : "";
  }
}

// Marks the fields that a refusal is about, and unmarks the others.
export function markInvalid(name = null) {
  for (const field of numberFields()) {
    if (name && field.name.startsWith(name)) field.setAttribute("aria-invalid", "true");
    else field.removeAttribute("aria-invalid");
  }
}

form.addEventListener("input", ({ target }) => {
  markInvalid();
  if (pointFields().includes(target)) fillInTheOther((typedLast = target));
  else if (target.name === "unfinished" && typedLast?.isConnected) {
    otherThan(typedLast).value = "";
    fillInTheOther(typedLast);
  }
  showWhatFollows();
});
// Adds or removes a minus, before or after the digits are typed.
form.addEventListener("click", ({ target }) => {
  const field = form.elements[target.dataset.signs];
  if (!field) return;
  const [, sign, digits] = field.value.trim().match(/^([-−–—+]?)(.*)$/);
  field.value = sign && sign !== "+" ? digits : `-${digits}`;
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
// The button must not take the focus, which would close a phone's keyboard.
form.addEventListener("mousedown", (event) => event.target.dataset.signs && event.preventDefault());
// Typing then replaces a number that has only followed from the other.
form.addEventListener("focusin", ({ target }) => numberFields().includes(target) && target.select());
showWhatFollows();
