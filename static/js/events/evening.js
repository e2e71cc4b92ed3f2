// The evening's own page: saving a table's result in place, and guarding the draw against a double tap.
import { catchUp } from "../realtime/watching.js";

const DOUBLE_TAP_MS = 800;
const PATIENCE_MS = 10_000;

const layout = () => document.getElementById("layout").dataset.layout;
const loadedLayout = layout();
let leaving = false;
addEventListener("submit", ({ defaultPrevented }) => (leaving ||= !defaultPrevented));
addEventListener("pageshow", () => (leaving = false));
document.addEventListener("redrawn", () => {
  if (layout() !== loadedLayout && !leaving) location.replace(document.getElementById("watching").dataset.source);
});

// The second half of a double tap can land on the page that the first half has brought.
const draw = document.getElementById("just-drawn") && document.getElementById("draw");
if (draw) {
  draw.disabled = true;
  setTimeout(() => (draw.disabled = false), DOUBLE_TAP_MS);
}

async function refusalOf(form, button) {
  renewToken(form);
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.set(button.name, "");
  try {
    const answer = await fetch(form.action, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return (await answer.json()).refusal;
  } catch {
    return document.querySelector("[data-offline]").dataset.offline;
  }
}

// By the id, since the form may have been drawn again in the meantime.
function showOutcome(id, sent, refusal) {
  const form = document.getElementById(id);
  Object.assign(form.querySelector(".error"), { textContent: refusal ?? "", hidden: !refusal });
  const { points, other_points: other } = form.elements;
  if (refusal || sent !== `${points.value} ${other.value}`) return;
  // What is saved is the server's to show. A second total that stayed would be in the way of a correction.
  other.value = "";
  points.defaultValue = points.value;
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-whole]")) return;
  event.preventDefault();
  if (submitter?.dataset.question && !confirm(submitter.dataset.question)) return;
  const sent = `${form.elements.points.value} ${form.elements.other_points.value}`;
  showOutcome(form.id, sent, await refusalOf(form, submitter));
  catchUp();
});

document.addEventListener("input", ({ target }) => {
  const { form, name, value } = target;
  if (name !== "points" || !form.dataset.whole) return;
  const rest = form.dataset.whole - value.replace(/[\s'’]/g, "");
  form.elements.other_points.placeholder = value.trim() && rest >= 0 ? rest : "";
});
