// Saves a scorer's results in place, and keeps what is typed apart from what is stored.
import { refetchPage } from "../realtime/watching.js";

const TIMEOUT_MS = 10_000;

const texts = document.querySelector("[data-offline]").dataset;
// By the form's id, since a redraw replaces the form: `seen`, the stored total when the typing began, and
// `firstTyped`, whether the first field holds typing rather than that total.
const drafts = new Map();
// By the form's id: its latest save. The next one waits for it, or would take its result for somebody else's.
const saves = new Map();

const digits = (field) => field.value.replace(/[\s'’]/g, "");
const fieldsOf = (form) => [...form.querySelectorAll(".field")];
// With a Match bonus, or in a Differenzler, no total follows from another. `seen` then holds them all.
const needsEveryTotal = (form) => "everyTotal" in form.dataset;
const storedByField = (form) => fieldsOf(form).map((_, index) => storedIn(form).split(" : ")[index] ?? "");
const storedIn = (form) => form.elements.seen.value;
const typedIn = (form) => fieldsOf(form).map(({ value }) => value).join(" ");

function restOf(form, total) {
  const rest = form.dataset.whole - total;
  return total && rest >= 0 ? String(rest) : "";
}

function showsStored(form) {
  if (needsEveryTotal(form)) return fieldsOf(form).map(digits).join() === storedByField(form).join();
  const [points, other] = fieldsOf(form);
  const stored = storedIn(form);
  return (digits(points) || restOf(form, digits(other))) === stored && ["", restOf(form, stored)].includes(digits(other));
}

function showState(form) {
  const [points, other] = fieldsOf(form);
  const [stored, matchesStored] = [storedIn(form), showsStored(form)];
  if (!needsEveryTotal(form)) {
    points.placeholder = restOf(form, digits(other));
    other.placeholder = restOf(form, digits(points));
  }
  const draft = drafts.get(form.id);
  if (draft && matchesStored) draft.seen = stored;
  form.classList.toggle("saved", Boolean(stored) && matchesStored);
  form.querySelector("[data-unsaved]").hidden = matchesStored;
  form.querySelector("[data-saved]")?.toggleAttribute("hidden", !matchesStored);
  form.querySelector("[data-changed]")?.toggleAttribute("hidden", !draft || draft.seen === stored);
}

document.addEventListener("input", ({ target }) => {
  const { form } = target;
  if (!form?.dataset.whole) return;
  const { points, other_points: other } = form.elements;
  if (!drafts.has(form.id)) drafts.set(form.id, { seen: storedIn(form), firstTyped: false });
  const draft = drafts.get(form.id);
  if (target === points) draft.firstTyped = points.value !== "";
  // The second total alone corrects a result, so the saved first one makes way for it.
  else if (!draft.firstTyped && !needsEveryTotal(form)) points.value = other.value ? "" : points.defaultValue;
  showState(form);
});

// A redraw puts back what was typed. Where that is nothing, the form starts afresh from the stored result.
document.addEventListener("redrawn", () => {
  for (const id of drafts.keys()) {
    const form = document.getElementById(id);
    if (form && typedIn(form) === storedByField(form).join(" ")) drafts.delete(id);
  }
});

async function post(url, body) {
  try {
    const answer = await fetch(url, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await answer.json();
  } catch {
    return { refusal: texts.offline, unsent: true };
  }
}

// Resolves to the server's answer: a `refusal`, or the result as it is now `stored`.
async function save(url, body, question) {
  const answer = await post(url, body);
  if (!answer.conflict || !confirm(`${answer.conflict} ${question}`)) return answer;
  body.set("seen", answer.stored);
  return save(url, body, question);
}

function showOutcome(form, sent, { refusal, unsent, stored }) {
  const error = Object.assign(form.querySelector(".error"), { textContent: refusal ?? "", hidden: !refusal });
  for (const field of fieldsOf(form)) field.setAttribute("aria-invalid", Boolean(refusal && !unsent));
  if (refusal) return error.scrollIntoView({ block: "nearest" });
  const typedSince = typedIn(form) !== sent;
  if (!typedSince) drafts.delete(form.id);
  else if (drafts.has(form.id)) drafts.get(form.id).seen = stored;
  form.elements.seen.value = stored;
  const totals = storedByField(form);
  fieldsOf(form).forEach((field, index) => {
    const value = typedSince ? field.value : totals[index];
    Object.assign(field, { defaultValue: totals[index], value });
  });
  showState(form);
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.whole) return;
  event.preventDefault();
  const question = submitter?.dataset.question;
  if (question && !confirm(question)) return;
  renewToken(form);
  const { id, action } = form;
  const [body, sent, draft] = [new URLSearchParams(new FormData(form)), typedIn(form), drafts.get(id)];
  if (submitter?.name) body.set(submitter.name, "");
  if (draft?.firstTyped) body.set("first_typed", "");
  const send = async () => {
    if (draft) body.set("seen", draft.seen);
    const answer = await save(action, body, question ?? texts.replace);
    showOutcome(document.getElementById(id), sent, answer);
    refetchPage();
  };
  saves.set(id, saves.has(id) ? saves.get(id).then(send, send) : send());
});
