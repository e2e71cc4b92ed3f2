// An option such as the target takes its proposed value when the option that it follows changes.
const setByHand = new Set();

document.addEventListener("change", ({ target }) => {
  if (target.dataset.follows) setByHand.add(target.name);
  for (const input of target.form?.querySelectorAll("[data-follows]") ?? []) {
    if (input.dataset.follows === target.name && !setByHand.has(input.name)) {
      input.checked = input.value === String(JSON.parse(input.dataset.proposed)[target.value]);
    }
  }
}, { capture: true });

// Only the chosen game's options show, and only they are sent.
function showOwnOptions() {
  const game = document.querySelector("[name=game]:checked")?.value;
  for (const options of document.querySelectorAll("#options [data-game]")) {
    options.hidden = options.disabled = options.dataset.game !== game;
    if (!options.hidden) document.getElementById("chosen-game").textContent = options.getAttribute("aria-label");
  }
}
document.addEventListener("change", ({ target }) => target.name === "game" && showOwnOptions());
// Going back, a browser restores the choice without an event.
addEventListener("pageshow", showOwnOptions);
