// Turns the projector's pages, so that two hundred names can each be large.
import { showLiveParts } from "../realtime/watching.js";

const PAGE_MS = 8000;

const hold = document.getElementById("hold");
let page = 0;
let showing, timer;

// A long name gets smaller until it fits its row.
function fit(name) {
  for (let percent = 100; percent >= 30; percent -= 10) {
    name.style.fontSize = `${percent}%`;
    if (name.offsetHeight <= name.parentNode.clientHeight) return;
  }
}

function show() {
  const screen = document.getElementById("screen");
  const slides = [...screen.querySelectorAll(".slide")];
  if (showing !== screen.dataset.showing) [page, showing] = [0, screen.dataset.showing];
  page = slides.length ? (page + slides.length) % slides.length : 0;
  slides.forEach((slide, index) => slide.classList.toggle("current", index === page));
  document.getElementById("paging").hidden = slides.length < 2;
  document.getElementById("page-number").textContent = `${page + 1} / ${slides.length}`;
  screen.querySelectorAll(".current span").forEach(fit);
}

function turn(by) {
  page += by;
  show();
  clearInterval(timer);
  timer = setInterval(() => hold.getAttribute("aria-pressed") === "true" || turn(1), PAGE_MS);
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.turn) turn(Number(target.dataset.turn));
  if (target === hold) hold.setAttribute("aria-pressed", hold.getAttribute("aria-pressed") !== "true");
  if (target.id === "full-screen") document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
});
document.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  // A presenter's clicker sends these keys too, and so runs the Rangverlesen.
  if (by > 0) document.getElementById("reveal-next")?.click();
  if (by) turn(by);
});
// In place, since loading a page would end the full screen.
document.addEventListener("submit", async (event) => {
  event.preventDefault();
  renewToken(event.target);
  const body = new URLSearchParams(new FormData(event.target, event.submitter));
  const answer = await fetch(event.target.action, { method: "POST", body }).catch(() => null);
  if (answer?.ok) showLiveParts(await answer.text());
});
document.addEventListener("redrawn", show);
addEventListener("resize", show);
document.getElementById("full-screen").hidden = !document.fullscreenEnabled;

// Safari grants a wake lock only after a tap or a key, so a refusal shows a button, and any tap asks again.
// Every browser releases the lock when the page is hidden.
let wakeLock;
async function stayAwake() {
  if (!navigator.wakeLock || document.hidden || wakeLock?.released === false) return;
  wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
  document.getElementById("stay-awake").hidden = Boolean(wakeLock);
}
for (const type of ["visibilitychange", "click", "keydown"]) document.addEventListener(type, stayAwake);
stayAwake();
turn(0);
