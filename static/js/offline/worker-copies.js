// The service worker's store. A copy of a page goes in only after all its files, and a file stays for as long
// as a copy uses it, so a copy always has the scripts that belong to it. See jasssite/pages/offline/.
const FILES = "jass-files";
const PUBLIC = "jass-public";
// The pages that this visitor opened, and what follows their rules. Logging out drops it.
const PERSONAL = "jass-personal";
const MOST_VISITED = 20;
const PATIENCE_MS = 30_000;
const FILE_IN_A_PAGE = new RegExp(`(?:src|href)="(${SITE.files}[^"#]+)`, "g");
// Relative addresses in scripts and styles, known by the hash in their names.
const FILE_IN_A_FILE = /["'(]([\w./-]+\.[0-9a-f]{12}\.\w+)/g;

const fetchQuietly = (url) => fetch(url, { priority: "low", signal: AbortSignal.timeout(PATIENCE_MS) });
const copyOf = async (path) => (await caches.match(path, { cacheName: PERSONAL })) ?? caches.match(path, { cacheName: PUBLIC });
// Nothing is thrown out while a copy is being made.
const whileAdding = (work) => navigator.locks.request(FILES, { mode: "shared" }, work);
const whileRemoving = (work) => navigator.locks.request(FILES, work);

// Adds to `used` each file that the text names, and each that those name. One at a time, to leave the connection free.
async function keepFiles(text, pattern, base, used) {
  const files = await caches.open(FILES);
  for (const [, address] of text.matchAll(pattern)) {
    const url = new URL(address, base);
    if (used.has(url.pathname)) continue;
    used.add(url.pathname);
    if (!(await files.match(url, { ignoreVary: true }))) {
      const file = await fetchQuietly(url);
      if (!file.ok) throw new Error(`${url}: ${file.status}`);
      await files.put(url, file);
    }
    if (/\.(js|css)$/.test(url.pathname)) {
      const file = await files.match(url, { ignoreVary: true });
      await keepFiles(await file.text(), FILE_IN_A_FILE, url, used);
    }
  }
}

// Keeps a page's files and returns its copy, or nothing if the site has none. Call it within `whileAdding`.
async function fetchCopy(path, stamp) {
  const answer = await fetchQuietly(`${SITE.copy}?of=${encodeURIComponent(path)}`);
  if (answer.status === 404) return;
  if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
  const html = await answer.text(), used = new Set();
  await keepFiles(html, FILE_IN_A_PAGE, location.origin, used);
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": answer.headers.get("Content-Security-Policy"),
    "Referrer-Policy": "same-origin",
    "X-Stamp": stamp,
    "X-Look": answer.headers.get("X-Look"),
    "X-Files": [...used].join(" "),
  };
  return new Response(html, { headers });
}

function keepPage(path, cacheName, stamp = "") {
  return whileAdding(async () => {
    const cache = await caches.open(cacheName), copy = await fetchCopy(path, stamp);
    await (copy ? cache.put(path, copy) : dropUnlessBegunHere(cache, path));
  });
}

// The server does not know a slate that was begun offline until it is told.
async function dropUnlessBegunHere(cache, path) {
  if (!(await cache.match(path))?.headers.has("X-Begun")) await cache.delete(path);
}

async function currentPlan(stamp) {
  const cache = await caches.open(PUBLIC);
  const kept = await (await cache.match(SITE.plan))?.json();
  if (kept && kept.stamp === stamp) return kept;
  const plan = await (await fetchQuietly(SITE.plan)).json();
  await cache.put(SITE.plan, new Response(JSON.stringify(plan)));
  return plan;
}

// Fetches what is missing or outdated, and drops what is no longer wanted.
function followThePlan(stamp) {
  return navigator.locks.request(SITE.plan, async () => {
    const plan = await currentPlan(stamp);
    for (const page of plan.pages) {
      const cacheName = page.personal ? PERSONAL : PUBLIC;
      const kept = await caches.match(page.path, { cacheName });
      if (kept?.headers.get("X-Stamp") !== page.stamp) await keepPage(page.path, cacheName, page.stamp);
    }
    const planned = [SITE.plan, ...plan.pages.map((page) => page.path)];
    const unplanned = async (cacheName) => (await pathsIn(cacheName)).filter((path) => !planned.includes(path));
    await refreshVisited(await unplanned(PERSONAL), plan.look);
    await whileRemoving(async () => {
      await drop(PUBLIC, await unplanned(PUBLIC));
      await drop(PERSONAL, (await unplanned(PERSONAL)).slice(0, -MOST_VISITED));
      await dropUnusedFiles();
    });
  });
}

// After a new release, language or deck. All are fetched again, since the cache's order says which was opened last.
async function refreshVisited(paths, look) {
  const copies = (await Promise.all(paths.map(copyOf))).filter((copy) => copy && !copy.headers.has("X-Begun"));
  if (copies.every((copy) => copy.headers.get("X-Look") === look)) return;
  for (const path of paths) await keepPage(path, PERSONAL);
}

async function pathsIn(cacheName) {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => new URL(url).pathname);
}

async function drop(cacheName, paths) {
  const cache = await caches.open(cacheName);
  await Promise.all(paths.map((path) => cache.delete(path, { ignoreVary: true })));
}

async function dropUnusedFiles() {
  if (await isDeviceTableOpen()) return;
  const copies = await Promise.all([PUBLIC, PERSONAL].map(async (name) => (await caches.open(name)).matchAll()));
  copies.push(await Promise.all([SITE.home, SITE.deviceTable].map(devicePage)));
  const used = new Set(copies.flat().flatMap((copy) => copy?.headers.get("X-Files")?.split(" ") ?? []));
  await drop(FILES, (await pathsIn(FILES)).filter((path) => !used.has(path)));
}
