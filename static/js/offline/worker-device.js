// The service worker's part in playing on the device: it fetches the runtime, and keeps it up to date.
// The table's copy names the files of its own version, and is replaced only once they are all here. So an
// upgrade that is cut off leaves the earlier version whole. The pages' side is in download.js.

// This cache exists from the player's choice until they remove it.
const DEVICE_PAGES = "jass-device-pages";
const DEVICE_FILES = "jass-device-files";
const ALWAYS = `${SITE.offline}always`;
const downloadNews = new BroadcastChannel("jass-device-download");
let download, isWantedAgain;

const devicePage = (path) => caches.match(path, { cacheName: DEVICE_PAGES });
const deviceFile = (url) => caches.match(url, { cacheName: DEVICE_FILES });

// An open table may be of the earlier version, and loads some files only when it needs them.
async function isDeviceTableOpen() {
  return (await clients.matchAll({ includeUncontrolled: true })).some(({ url }) => new URL(url).pathname === SITE.deviceTable);
}

// A request that comes during a download may be for another language, so one more round follows.
function updateDevice() {
  isWantedAgain = true;
  if (download) return download.ended;
  const stopper = new AbortController();
  const ended = navigator.locks.request(DEVICE_FILES, async () => {
    let fault;
    while (isWantedAgain && !stopper.signal.aborted) {
      isWantedAgain = false;
      fault = await fetchWhatChanged(stopper.signal).catch((error) => (error.name === "QuotaExceededError" ? "full" : "broken"));
    }
    download = undefined;
    downloadNews.postMessage({ ended: true, fault });
  });
  download = { stopper, ended };
  return ended;
}

async function removeDevice() {
  download?.stopper.abort();
  await navigator.locks.request(DEVICE_FILES, () => Promise.all([DEVICE_PAGES, DEVICE_FILES].map((name) => caches.delete(name))));
  downloadNews.postMessage({ ended: true });
  await whileRemoving(dropUnusedFiles);
}

async function fetchWhatChanged(signal) {
  if (!(await caches.has(DEVICE_PAGES))) return;
  const answer = await fetchQuietly(SITE.devicePlan);
  if (!answer.ok) throw new Error(`${SITE.devicePlan}: ${answer.status}`);
  const plan = await answer.json();
  const dropOtherFiles = async (spared) => {
    const wanted = [...plan.files.map(({ url }) => url), ...spared];
    if (!(await isDeviceTableOpen())) await drop(DEVICE_FILES, (await pathsIn(DEVICE_FILES)).filter((path) => !wanted.includes(path)));
  };
  const kept = await devicePage(SITE.deviceTable);
  // What is left of a version that never became whole makes room first.
  await dropOtherFiles(kept?.headers.get("X-Runtime").split(" ") ?? []);
  await keepRuntime(plan, signal);
  if (kept?.headers.get("X-Stamp") === plan.stamp) return;
  download.hasNewPages = true;
  await keepDevicePages(plan);
  await dropOtherFiles([]);
}

async function keepRuntime(plan, signal) {
  let done = 0;
  for (const file of plan.files) {
    const tell = (share) => downloadNews.postMessage({ share: (done + share * file.download) / plan.download });
    if (!(await deviceFile(file.url))) {
      const checked = await fetchChecked(file, signal, tell);
      await (await caches.open(DEVICE_FILES)).put(file.url, checked);
    }
    done += file.download;
  }
}

// A slow connection may take as long as it needs, but a silent one is given up.
async function fetchChecked({ url, size, sha256 }, signal, tell) {
  signal.throwIfAborted();
  const stopper = new AbortController(), stop = () => stopper.abort();
  let timer = setTimeout(stop, PATIENCE_MS), received = 0;
  signal.addEventListener("abort", stop);
  // The browser's own cache would hold everything a second time, and could repeat a damaged answer.
  const answer = await fetch(url, { cache: "no-store", signal: stopper.signal });
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  const content = new Uint8Array(size), reader = answer.body.getReader();
  for (let piece; !(piece = await reader.read()).done; ) {
    content.set(piece.value, received);
    tell((received += piece.value.length) / size);
    clearTimeout(timer);
    timer = setTimeout(stop, PATIENCE_MS);
  }
  clearTimeout(timer);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) throw new Error(`${url} is damaged`);
  const headers = ["Content-Type", "Content-Security-Policy"].map((name) => [name, answer.headers.get(name)]);
  return new Response(content, { headers: headers.filter(([, value]) => value) });
}

function keepDevicePages(plan) {
  return whileAdding(async () => {
    const home = await fetchCopy(SITE.home, plan.stamp), table = await fetchCopy(SITE.deviceTable, plan.stamp);
    if (!home || !(await table?.clone().text())?.includes(plan.version)) throw new Error("The site has changed meanwhile");
    table.headers.set("X-Runtime", plan.files.map(({ url }) => url).join(" "));
    const pages = await caches.open(DEVICE_PAGES);
    await pages.put(SITE.home, home);
    await pages.put(SITE.deviceTable, table);
  });
}

// The copy of the home page is of use only with the table's.
const deviceCopyOf = async (path) => (await devicePage(SITE.deviceTable)) && devicePage(path);

// Returns the way to the device's table for the form under Play, or nothing if the device cannot play that.
async function wayToTheDevice(request) {
  if (!(await devicePage(SITE.deviceTable))) return;
  const fields = new URLSearchParams(await request.formData());
  if (fields.has("rated")) return;
  // To the device's table, `match` would name a match to continue.
  for (const name of ["csrfmiddlewaretoken", "match", "entropy"]) fields.delete(name);
  return Response.redirect(`${SITE.deviceTable}?${fields}`, 303);
}
