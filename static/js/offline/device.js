// Runs on every page of a browser that plays on the device: it keeps the download current, and sends matches.
import { listMatches, setOwner } from "../device/store.js";
import { element } from "../slates/elements.js";
import { adaptHome } from "./device-home.js";
import { isReady, isWanted, setInUse, site, update } from "./download.js";
import { dueMatches, uploadMatches } from "./uploading.js";

const FIRST_RETRY_MS = 3000, LONGEST_RETRY_MS = 60_000;
const isDeviceTable = location.pathname === site.table;
let retry;

// A server that comes back fires no event, so this tries again for as long as a match waits.
async function sendMatches(wait = FIRST_RETRY_MS) {
  // All owners' matches are counted: just after a login, it is not yet known whose are due.
  const before = (await listMatches()).length;
  await uploadMatches();
  if (location.pathname === site.matches && (await listMatches()).length < before) return location.reload();
  const left = await dueMatches();
  clearTimeout(retry);
  if (left.length) retry = setTimeout(sendMatches, wait, Math.min(2 * wait, LONGEST_RETRY_MS));
}

async function catchUp() {
  if (document.hidden) return;
  if (await isWanted()) update().catch(() => {});
  await sendMatches();
}

// At a table of the server's. Its stylesheet shows it once the connection has been lost for a while.
async function offerAMatchMeanwhile(table) {
  if (!table?.querySelector("#offline") || !(await isReady())) return;
  const link = element("a", { class: "button primary", href: site.home, "data-testid": "play-meanwhile" }, site.words.meanwhile);
  const style = element("link", { rel: "stylesheet", href: site.meanwhileStyle });
  style.onload = () => table.append(element("aside", { class: "meanwhile sheet" }, element("p", {}, site.words.staysOnServer), link));
  document.head.append(style);
}

if (isDeviceTable) setInUse(true);
else if (location.pathname === site.home) adaptHome();
else offerAMatchMeanwhile(document.getElementById("table"));

addEventListener("online", catchUp);
document.addEventListener("visibilitychange", catchUp);
document.addEventListener("device-match-finished", () => sendMatches());
catchUp().then(async () => {
  if (isDeviceTable || (await isWanted()) || (await listMatches()).length) return;
  setInUse(false);
  setOwner("");
});
