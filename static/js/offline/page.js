// On every page: starts the service worker once nothing else is loading, sends what waits for a slate,
// and loads the page anew after an upgrade. It imports nothing at first, so that it costs one small request.
const settings = document.getElementById("offline-script").dataset;
const WAIT_MS = { slate: 0, table: 8000, other: 2000 };
const WHILE_TYPING_MS = 3000;

if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
const kind = document.getElementById("slate-data") ? "slate" : document.getElementById("table") ? "table" : "other";

async function keepCopies() {
  if (!navigator.onLine) return addEventListener("online", keep, { once: true });
  const { installing, waiting, active } = await navigator.serviceWorker.register(settings.worker);
  (installing ?? waiting ?? active).postMessage({ stamp: settings.stamp, keep: "keep" in settings && location.pathname });
}

const isTyping = () =>
  [...document.querySelectorAll("textarea, input")].some(
    (field) => /^(text|textarea|number|email|password)$/.test(field.type) && field.value && field.value !== field.defaultValue,
  );

async function followAnUpgrade() {
  // Loading the answer to a form again would send the form again. A table on the device needs no server.
  if ("posted" in settings || document.getElementById("device-setup")) return;
  const answer = await fetch(settings.releaseUrl, { cache: "no-store" });
  const release = await answer.text();
  if (!answer.ok || release === settings.release) return;
  if (isTyping()) return void setTimeout(lookForAnUpgrade, WHILE_TYPING_MS);
  // On a weak connection the same copy may come again.
  if ("copy" in settings) {
    if (sessionStorage.reloadedFor === release) return;
    sessionStorage.reloadedFor = release;
  }
  location.reload();
}

// Offline there is nothing to learn. Coming online brings the next look.
const lookForAnUpgrade = () => document.hidden || followAnUpgrade().catch(() => {});
for (const type of ["reconnected", "visibilitychange"]) document.addEventListener(type, lookForAnUpgrade);
addEventListener("online", lookForAnUpgrade);
if ("copy" in settings) lookForAnUpgrade();

// Browsers offer a worker only with HTTPS, and may refuse it even then. All else works without.
const keep = () => keepCopies().catch(() => {});
setTimeout(() => (kind !== "slate" && window.requestIdleCallback ? requestIdleCallback(keep, { timeout: 2000 }) : keep()), WAIT_MS[kind]);
document.addEventListener("copy-outdated", keep);

// The result screen offers play on the device once in each browser.
function offerTheDevice() {
  const offer = document.getElementById("offline-offer");
  if (!offer?.hidden || !navigator.serviceWorker || localStorage.getItem("jass-device-in-use")) return;
  if ((localStorage["jass-device-offered"] ??= offer.dataset.match) === offer.dataset.match) offer.hidden = false;
}

try {
  if (localStorage.getItem("jass-device-in-use")) import(settings.deviceScript).catch(() => {});
  offerTheDevice();
  document.addEventListener("htmx:afterSettle", offerTheDevice);
  if (Object.keys(localStorage).some((key) => key.startsWith("jass-unsent:"))) await import("../slates/unsaved.js");
} catch {
  // A browser that refuses storage has nothing that waits.
}
