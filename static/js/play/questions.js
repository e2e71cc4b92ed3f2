// Forms for decisions that are prepared and then confirmed: a number, a bid, or cards to exchange.
import { updates } from "../realtime/updates.js";
const SUITS = "CDHS";
const RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const byId = (id) => document.getElementById(id);
const packOrder = (code) => SUITS.indexOf(code[0]) * RANKS.length + RANKS.indexOf(code.slice(1));

function offer(action, shown, legal) {
  const confirm = byId("confirm");
  confirm.dataset.action = action;
  confirm.querySelector("output").value = shown;
  confirm.removeAttribute("data-settling");
  if (legal) confirm.removeAttribute("aria-disabled");
  else confirm.setAttribute("aria-disabled", "true");
}

const amountKeys = () => [...document.querySelectorAll(".amounts input:enabled")];

function offerAmount() {
  const field = byId("amount");
  const mode = document.querySelector(".bid-modes :checked");
  const action = [field.dataset.word, field.valueAsNumber, mode?.value].filter((part) => part !== undefined);
  offer(action.join("-"), field.value, field.validity.valid);
  if (mode) byId("confirm").querySelector("small").textContent = mode.title;
}

// Where the numbers have keys, the field takes only those.
function followField() {
  const [field, keys] = [byId("amount"), amountKeys()];
  for (const key of keys) key.checked = Number(key.value) === field.valueAsNumber;
  if (keys.length) field.setCustomValidity(keys.some((key) => key.checked) ? "" : field.dataset.notOffered);
  byId("confirm").disabled = false;
  offerAmount();
}

function setAmount(amount) {
  byId("amount").value = amount;
  followField();
}

function step(by) {
  const field = byId("amount");
  const steps = Math.round(((field.valueAsNumber || 0) + by) / field.step);
  setAmount(Math.min(field.max, Math.max(field.min, steps * field.step)));
}

function stepToKey(upwards) {
  const now = byId("amount").valueAsNumber || 0;
  const amounts = amountKeys().map((key) => Number(key.value));
  setAmount((upwards ? amounts.find((one) => one > now) : amounts.findLast((one) => one < now)) ?? now);
}

function pick(card) {
  card.setAttribute("aria-pressed", card.getAttribute("aria-pressed") !== "true");
  offerExchange();
}

function offerExchange() {
  const picked = [...document.querySelectorAll("[data-pick][aria-pressed=true]")].map((one) => one.dataset.card);
  picked.sort((one, other) => packOrder(one) - packOrder(other));
  const action = picked.length ? ["exchange", ...picked].join("-") : "keep";
  offer(action, picked.length, byId("confirm").dataset.legal.split(" ").includes(action));
}

// Fills in the current form so that its button makes this action, if possible.
export function propose(action) {
  const [word, ...named] = action.split("-");
  const cards = document.querySelectorAll("[data-pick]");
  for (const card of cards) card.setAttribute("aria-pressed", named.includes(card.dataset.card));
  if (cards.length) offerExchange();
  if (byId("amount")?.dataset.word !== word) return;
  if (named[1]) byId(`mode-${named[1]}`).checked = true;
  setAmount(named[0]);
}

// It captures, so that a number out of range is explained at its field and never sent.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.step) step(Number(button.dataset.step));
  if (button?.matches("[data-pick]")) pick(button);
  if (button?.id === "confirm" && byId("amount")?.reportValidity() === false) event.stopImmediatePropagation();
}, { capture: true });
document.addEventListener("input", ({ target }) => {
  if (target.id === "amount") followField();
  else if (target.matches(".amounts input")) setAmount(target.value);
  else if (target.matches(".bid-modes input")) offerAmount();
});
document.addEventListener("keydown", (event) => {
  const { target, key, repeat } = event;
  if (target.matches("#amount, .bid-form input") && key === "Enter" && !repeat) byId("confirm").click();
  if (target.matches(".bid-form #amount") && (key === "ArrowUp" || key === "ArrowDown")) {
    event.preventDefault();
    stepToKey(key === "ArrowUp");
  }
});
// Selections survive a redraw, so the new button has to be updated from them.
updates.addEventListener("after", () => document.querySelector("[data-pick][aria-pressed=true]") && offerExchange());
