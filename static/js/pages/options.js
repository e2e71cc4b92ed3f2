import "../common/confirm.js";
import { ownEntropy } from "../play/fair-memory.js";
import "../presenters/proposals.js";

const sharedRules = [...document.querySelectorAll("#options [data-rule]")];

// Shows and submits only the chosen game's options.
function showOwnOptions() {
  const game = document.querySelector("[name=game]:checked")?.value;
  for (const options of document.querySelectorAll("#options [data-game]")) {
    options.hidden = options.disabled = options.dataset.game !== game;
    if (!options.hidden) document.getElementById("chosen-game").textContent = options.getAttribute("aria-label");
  }
  nameSharedRules();
}

// Several games have a target. The chosen game's inputs get that name, once the others have given it up,
// since radios of one name are one group.
function nameSharedRules() {
  for (const input of sharedRules) input.name = `${input.closest("[data-game]").dataset.game}_${input.dataset.rule}`;
  for (const input of sharedRules) if (!input.matches(":disabled")) input.name = input.dataset.rule;
}
showOwnOptions();

// Updates the Play button's description of the options.
let asking;
async function describe() {
  const setting = document.getElementById("chosen-setting");
  const options = new URLSearchParams(new FormData(document.getElementById("options")));
  options.delete("csrfmiddlewaretoken");
  asking?.abort();
  const { signal } = (asking = new AbortController());
  setting.textContent = "";
  const answer = await fetch(`${setting.dataset.source}?${options}`, { signal }).catch(() => {});
  if (answer?.ok) setting.textContent = await answer.text().catch(() => "");
}

function follow() {
  showOwnOptions();
  describe();
}

// Going back, a browser restores inputs by name, which fails for those that were renamed.
addEventListener("pagehide", () => (sessionStorage.sharedRules = JSON.stringify(sharedRules.map((input) => input.checked))));
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
  const checked = JSON.parse(sessionStorage.sharedRules ?? "[]");
  for (const [place, input] of sharedRules.entries()) input.checked = checked[place] ?? input.checked;
});

document.addEventListener("change", follow);
// Going back, a browser restores the choice without an event.
addEventListener("pageshow", () => document.querySelector("#options :checked:not([checked], [selected])") && follow());

// Enter would press Play, the form's first button.
document.getElementById("set-name").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  document.getElementById("save-set").click();
});

// Posts this browser's randomness for the shuffle, so that the response can include the first hand.
const form = document.getElementById("options");
form.addEventListener("submit", ({ submitter }) => {
  const { match, commitment } = form.dataset;
  if (!match || submitter?.hasAttribute("formaction") || form.elements.entropy) return;
  for (const [name, value] of Object.entries({ match, entropy: ownEntropy(match, commitment) })) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
});
