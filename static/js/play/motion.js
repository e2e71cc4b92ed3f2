// Animates dealing and playing cards. The stylesheet moves a finished trick to its winner's pile.
import { pace, updates } from "../realtime/updates.js";

const FLIGHT_MS = 280;
const DEAL_STEP_MS = 55;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
let inTrick = new Set();
let inHand = new Map();

export const still = () => reduced.matches || !pace();
const cardsIn = (id) => [...document.querySelectorAll(`#${id} [data-card]`)];
const takersPile = () => document.querySelector(`.pile[data-takers~="${document.getElementById("trick").dataset.taker}"]`);
const boxOf = (card) => card.querySelector(".face").getBoundingClientRect();

function fly(card, from, { delay = 0, fade = false } = {}) {
  const to = boxOf(card);
  if (!to.width) return;
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  const scale = fade ? 0.5 : from.width / to.width;
  const start = { offset: 0, transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: fade ? 0 : 1 };
  const timing = { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "backwards" };
  card.querySelector(".face").animate([start], timing);
}

// Shows the player's card in the trick at once, before the server confirms it.
export function showPlayed(button) {
  const trick = document.getElementById("trick");
  if (trick.dataset.taker) trick.replaceChildren();
  delete trick.dataset.taker;
  const card = Object.assign(document.createElement("span"), { className: "card bottom unconfirmed" });
  card.append(button.querySelector(".face").cloneNode(true));
  trick.append(card);
  if (!still()) fly(card, boxOf(button));
  button.classList.add("played");
}

export function takeBack() {
  document.querySelector(".unconfirmed")?.remove();
  document.querySelector(".played")?.classList.remove("played");
}

function moveTrick() {
  for (const card of cardsIn("trick").filter((one) => !inTrick.has(one))) {
    fly(card, document.querySelector(`.seat.${card.classList[1]}`).getBoundingClientRect(), { fade: true });
  }
  aimAtPile();
}

function aimAtPile() {
  const trick = document.getElementById("trick");
  const pile = takersPile()?.getBoundingClientRect();
  if (!pile) return;
  const { left, top } = trick.getBoundingClientRect();
  const [x, y] = [pile.left + pile.width / 2 - left, pile.top + pile.height / 2 - top];
  trick.style.setProperty("--to", `calc(${x}px - 50%) calc(${y}px - 50%)`);
}

function moveHand() {
  const cards = cardsIn("hand");
  const source = (document.querySelector(".stock-cards") ?? document.querySelector(".mat")).getBoundingClientRect();
  let arrived = 0;
  for (const card of cards) {
    const was = inHand.get(card.dataset.card);
    if (!was) fly(card, source, { delay: arrived++ * DEAL_STEP_MS, fade: true });
    else if (Math.abs(was.left - boxOf(card).left) > 1) fly(card, was);
  }
}

updates.addEventListener("before", ({ detail }) => {
  if (still()) return;
  if (detail.ids.has("trick")) inTrick = new Set(document.getElementById("trick").children);
  if (detail.ids.has("hand")) inHand = new Map(cardsIn("hand").map((card) => [card.dataset.card, boxOf(card)]));
});
updates.addEventListener("after", ({ detail }) => {
  if (detail.moved) takersPile()?.classList.add("growing");
  if (still()) return;
  if (detail.ids.has("trick")) moveTrick();
  if (detail.ids.has("hand")) moveHand();
});
