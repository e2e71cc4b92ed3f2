// Shows the refusal of a room's form at the field that was changed. The notice alone is at the foot of the
// screen, where a phone's keyboard covers it, and soon gone.
import { updates } from "../realtime/updates.js";

const error = Object.assign(document.createElement("p"), { id: "field-refusal", className: "error" });
// The field that was sent last, until the player turns to something else.
let sent;
let marked;

function unmark() {
  error.remove();
  for (const name of ["aria-invalid", "aria-errormessage"]) marked?.removeAttribute(name);
}

function noteSent(field) {
  sent = field?.form?.matches("[ws-send]") ? field : null;
  if (sent) unmark();
}

document.addEventListener("change", ({ target }) => noteSent(target));
document.addEventListener("submit", ({ target }) => noteSent(target.querySelector("#name") ?? sent));
for (const type of ["click", "input"]) {
  document.addEventListener(type, ({ target }) => sent?.form?.contains(target) || (sent = null));
}

updates.addEventListener("after", ({ detail }) => {
  const notice = document.querySelector("#notice:not(.calm)");
  if (!(detail.ids.has("notice") && notice && sent?.isConnected)) return;
  marked = sent;
  marked.setAttribute("aria-invalid", "true");
  marked.setAttribute("aria-errormessage", error.id);
  error.textContent = notice.textContent;
  (marked.closest(".own-option, .choices") ?? marked.form.lastElementChild).after(error);
  error.scrollIntoView({ block: "nearest" });
});
