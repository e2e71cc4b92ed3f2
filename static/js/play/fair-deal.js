// Answers the server's commitment to a seed, and notes what this browser is dealt.
import { ownPart, recall, remember } from "./fair-memory.js";
import { send, socket } from "../realtime/socket.js";
import { state, updates } from "../realtime/updates.js";

const valuesOf = (selector, name) => [...document.querySelectorAll(selector)].map((one) => one.dataset[name]);
let noted;

socket.addEventListener("commitment", ({ detail: { match, hash } }) => {
  send({ type: "entropy", match, value: ownPart(match, hash) });
});

updates.addEventListener("after", () => {
  const { match } = document.getElementById("looking_back").dataset;
  const { deal, seat } = state();
  const people = valuesOf(".seat[data-member]", "member");
  if (noted === (noted = `${match} ${deal} ${people}`)) return;
  const known = recall(match);
  if (!known) return;
  known.people = [...new Set([...known.people, ...people])];
  if (seat && Number(deal)) known.hands[deal - 1] ??= [seat, ...valuesOf("#hand [data-card]", "card")].join(" ");
  remember(known);
});
