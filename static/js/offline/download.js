// The pages' side of the download for playing on the device. The service worker does the work: worker-device.js.
export const site = JSON.parse(document.getElementById("offline-script").dataset.device);
const PAGES = "jass-device-pages";
const ALWAYS = `${site.offline}always`;
// While this is in localStorage, page.js loads device.js on every page.
const IN_USE = "jass-device-in-use";

// Its messages are {share} from 0 to 1, and at last {ended, fault}. A fault is "full" or "broken".
export const news = new BroadcastChannel("jass-device-download");
// Browsers offer these only with HTTPS.
export const isPossible = Boolean(navigator.serviceWorker && navigator.locks && window.caches);

const has = async (path) => isPossible && Boolean(await caches.match(path, { cacheName: PAGES }));
export const isWanted = async () => isPossible && caches.has(PAGES);
export const isReady = () => has(site.table);
export const playsAlways = () => has(ALWAYS);
export const setInUse = (inUse) => (inUse ? localStorage.setItem(IN_USE, "yes") : localStorage.removeItem(IN_USE));

// The switch is kept in the cache, because that is where the service worker can read it.
export async function setPlaysAlways(always) {
  const pages = await caches.open(PAGES);
  await (always ? pages.put(ALWAYS, new Response()) : pages.delete(ALWAYS));
}

async function tellTheWorker(message) {
  // Offline, registering may fail although there is a worker.
  if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register(document.getElementById("offline-script").dataset.worker);
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  (installing ?? waiting ?? active).postMessage({ device: message });
}

export const update = () => tellTheWorker("update");
export const remove = () => tellTheWorker("remove");

export async function prepare() {
  await caches.open(PAGES);
  setInUse(true);
  // Without it a browser may clear the site's storage when space is short. Firefox asks, so nothing waits for it.
  navigator.storage?.persist?.();
  await update();
}
