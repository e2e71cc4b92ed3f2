// An open slate keeps the screen awake, reads changes out, and goes along to the next match.
const board = () => document.getElementById("board");
const { game } = board().dataset;
const hadLaterMatch = Boolean(document.getElementById("later-match"));

let wakeLock;
async function stayAwake() {
  if (document.hidden || (wakeLock && !wakeLock.released)) return;
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => {});
}
// A browser drops the lock when the page is hidden, and some grant it only after a tap.
for (const type of ["visibilitychange", "click"]) document.addEventListener(type, stayAwake);
stayAwake();

document.addEventListener("redrawn", () => {
  const later = document.getElementById("later-match");
  if (later && !hadLaterMatch) return location.assign(later.href);
  if (board().dataset.game !== game) return location.replace(location.pathname);
  const totals = [...board().querySelectorAll(".total")].map((total) => total.textContent).join(" : ");
  document.getElementById("spoken").textContent = `${totals}. ${board().querySelector("[data-spoken]").textContent}`;
});
