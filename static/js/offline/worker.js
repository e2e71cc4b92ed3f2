// The service worker. Pages always come from the server; a copy stands in only where the server cannot be reached.
// It stores no answer that passes through it, and leaves sockets and the scripts' own requests alone.

// A connection that is all but gone answers nothing for minutes. After this long a copy is shown.
const SLOW_MS = 4000;
// A page without a copy waits on, if a small request is answered in this time, up to a limit.
const PROBE_MS = 3000, LONGEST_WAIT_MS = 30_000;
// What a proxy answers for a site that is down. Caddy says 503 once its health checks have failed.
const GATEWAY_ERRORS = [502, 503, 504];

// What a lost connection or a full disk has cut short is taken up again with the next page.
const asFarAsItGoes = (...work) => Promise.allSettled(work);

async function keepOpenSlates() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const paths = pages.map(({ url }) => new URL(url).pathname).filter((path) => path.startsWith(SITE.newSlate));
  await asFarAsItGoes(...paths.map((path) => keepPage(path, PERSONAL)));
}

addEventListener("install", (event) => {
  // Where a browser knows these routes, it does not even wake the worker for them.
  const routes = event.addRoutes?.([
    { condition: { urlPattern: `${SITE.files}*` }, source: "fetch-event" },
    { condition: { urlPattern: `${SITE.deviceFiles}*` }, source: "fetch-event" },
    { condition: { requestMode: "navigate" }, source: "fetch-event" },
    { condition: { urlPattern: "/*" }, source: "network" },
  ]);
  skipWaiting();
  event.waitUntil(asFarAsItGoes(routes, keepOpenSlates().then(() => followThePlan())));
});

addEventListener("activate", (event) => event.waitUntil(asFarAsItGoes(registration.navigationPreload?.enable(), clients.claim())));

addEventListener("message", (event) => {
  const { stamp, keep, forget, device } = event.data;
  if (device) return event.waitUntil(device === "remove" ? removeDevice() : updateDevice());
  if (forget) return event.waitUntil(navigator.locks.request(SITE.plan, () => whileRemoving(() => caches.delete(PERSONAL))));
  event.waitUntil(asFarAsItGoes(keepVisited(keep).then(() => followThePlan(stamp))));
});

async function keepVisited(path) {
  if (path && !(await caches.match(path, { cacheName: PUBLIC }))) await keepPage(path, PERSONAL);
}

addEventListener("fetch", (event) => {
  const { request } = event, { pathname } = new URL(request.url);
  if (request.mode === "navigate") event.respondWith(request.method === "GET" ? page(event, pathname) : form(request, pathname));
  else if (pathname.startsWith(SITE.files)) event.respondWith(file(request, FILES));
  else if (pathname.startsWith(SITE.deviceFiles)) event.respondWith(file(request, DEVICE_FILES));
});

const orNothing = (promise) => promise.catch(() => undefined);

async function file(request, cacheName) {
  return (await orNothing(caches.match(request, { cacheName, ignoreVary: true }))) ?? fetch(request);
}

const after = (ms) => new Promise((done) => setTimeout(done, ms));
// The site's own 503 is a page that says what is wrong, and has the site's headers.
const isFromTheSite = (answer) => answer && (!GATEWAY_ERRORS.includes(answer.status) || answer.headers.has("Content-Security-Policy"));

// Resolves with the answer, or with nothing once the connection turns out to hang.
function unlessItHangs(asking) {
  let isAnswered;
  const giveUp = after(SLOW_MS).then(async () => {
    if (isAnswered) return;
    const probe = await orNothing(fetch(SITE.probe, { cache: "no-store", signal: AbortSignal.timeout(PROBE_MS) }));
    if (probe?.ok) await after(LONGEST_WAIT_MS);
  });
  return Promise.race([asking.finally(() => (isAnswered = true)), giveUp]);
}

async function page(event, path) {
  const asking = orNothing(Promise.resolve(event.preloadResponse).then((early) => early ?? fetch(event.request)));
  // The device's table opens without waiting, unless a copy in another language may be on its way.
  const onDevice = [SITE.home, SITE.deviceTable].includes(path) ? await orNothing(deviceCopyOf(path)) : undefined;
  if (onDevice && path === SITE.deviceTable && !download?.hasNewPages) return onDevice;
  const waiting = unlessItHangs(asking), inTime = await Promise.race([asking, after(SLOW_MS)]);
  if (inTime && inTime.status < 500) return inTime;
  const copy = onDevice ?? (await orNothing(copyOf(path)));
  if (copy) return copy;
  const answer = await waiting;
  if (isFromTheSite(answer)) return answer;
  return (await orNothing(standIn(path))) ?? (await asking) ?? Response.error();
}

async function standIn(path) {
  const target = (await (await copyOf(SITE.plan))?.json())?.redirects[path];
  return target ? Response.redirect(target) : copyOf(SITE.offline);
}

// A form is sent once, and waited for as long as it takes. Only a slate or a solo match can be begun offline instead.
async function form(request, path) {
  const toTheDevice = path === SITE.playSolo && (await orNothing(wayToTheDevice(request.clone())));
  if (toTheDevice && (await devicePage(ALWAYS))) return toTheDevice;
  const forASlate = path === SITE.newSlate && request.clone(), asking = orNothing(fetch(request));
  const answer = await (forASlate || toTheDevice ? unlessItHangs(asking) : asking);
  if (isFromTheSite(answer)) return answer;
  if (toTheDevice) return toTheDevice;
  if (!(await orNothing(copyOf(SITE.offline)))) return (await asking) ?? Response.error();
  const wish = forASlate ? { begin: (await forASlate.formData()).get("game") ?? "" } : { unsent: "" };
  return Response.redirect(`${SITE.offline}?${new URLSearchParams(wish)}`, 303);
}
