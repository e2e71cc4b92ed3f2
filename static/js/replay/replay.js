// Steps through a deal. The page holds every card once, with the steps at which it shows.
const SWIPE_PX = 40;
const slider = document.getElementById("step");
const [back, on, felt, playOn] = ["back", "on", "felt", "play-on"].map((id) => document.getElementById(id));
const KEYS = { ArrowLeft: () => step() - 1, ArrowRight: () => step() + 1, Home: () => 0, End: () => Infinity };
const step = () => slider.valueAsNumber;

// Each link stays in its place and keeps the focus, also at a step from which it leads nowhere.
function aimLinks() {
  for (const link of document.querySelectorAll("[data-paths]")) {
    const path = JSON.parse(document.getElementById(link.dataset.paths).textContent)[step()];
    if (path) link.href = path;
    else link.removeAttribute("href");
    link.setAttribute("aria-disabled", !path);
  }
  if (!playOn) return;
  // After the last card there is nothing to play on from.
  playOn.value = slider.value === slider.max ? 0 : step();
  playOn.textContent = playOn.dataset[playOn.value === "0" ? "again" : "fromHere"];
}

function show(asked) {
  slider.value = Math.max(0, Math.min(slider.max, asked || 0));
  const now = (steps) => steps.split(" ").includes(slider.value);
  for (const element of document.querySelectorAll("[data-steps]")) element.hidden = !now(element.dataset.steps);
  for (const element of document.querySelectorAll("[data-marked]")) element.classList.toggle("marked", now(element.dataset.marked));
  for (const element of document.querySelectorAll("[data-better]")) element.classList.toggle("better-card", now(element.dataset.better));
  aimLinks();
  back.setAttribute("aria-disabled", slider.value === slider.min);
  on.setAttribute("aria-disabled", slider.value === slider.max);
}

let addressTimer;
function go(asked) {
  show(asked);
  // Safari refuses more than a few changes of the address a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${slider.value}`), 300);
}

back.addEventListener("click", () => go(step() - 1));
on.addEventListener("click", () => go(step() + 1));
// A jump within the deal is a step like any other, and adds nothing to the browser's history.
document.addEventListener("click", (event) => {
  const path = event.target.closest("[data-paths]")?.getAttribute("href");
  if (!path?.startsWith("#")) return;
  event.preventDefault();
  go(Number(path.slice(1)));
});
slider.addEventListener("input", () => go(step()));
document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || event.altKey || event.metaKey || event.target === slider) return;
  event.preventDefault();
  go(KEYS[event.key]());
});

let touchedAt;
felt.addEventListener("pointerdown", ({ clientX }) => (touchedAt = clientX));
felt.addEventListener("pointerup", ({ clientX }) => Math.abs(clientX - touchedAt) > SWIPE_PX && go(step() + Math.sign(touchedAt - clientX)));

const fromAddress = () => show(Number(location.hash.slice(1)));
addEventListener("hashchange", fromAddress);
fromAddress();
