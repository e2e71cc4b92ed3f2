// Sends the device's finished matches to the player whose they are. The server's side is rooms/uploads/.
// A match leaves the device only once the server has said that it has it.
import { changeMatch, currentOwner, listMatches, removeMatch, setOwner } from "../device/store.js";
import { site } from "./download.js";

const FACE = "jass-device-face";
const PATIENCE_MS = 30_000;
const REFUSALS = [400, 413];
const TOO_MANY = 429;
const { release } = document.getElementById("offline-script").dataset;

export const ownFace = () => (currentOwner() && localStorage.getItem(FACE)) ?? "";
// A match without an owner was begun by a visitor who was no player yet.
export const isOwn = ({ owner }) => !owner || owner === currentOwner();
// A later release may accept what this one refused.
const isDue = (match) => match.finished_at && isOwn(match) && match.refused?.release !== release;
export const dueMatches = async () => (await listMatches()).filter(isDue).reverse();
export const amend = (id, fields) => changeMatch(id, (stored) => stored && { ...stored, ...fields });

function ask(url, method, body) {
  const token = document.cookie.match(/(?:^|; )jass_csrf=(\w+)/)?.[1] ?? "";
  const headers = { "X-CSRFToken": token, "Content-Type": "application/json" };
  return fetch(url, { method, body, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
}

// Asks who uses this browser now, and gives them the matches that they played as a guest.
async function learnOwner(method) {
  const { owner, former, face } = await (await ask(site.owner, method)).json();
  setOwner(owner);
  localStorage.setItem(FACE, face);
  for (const match of await listMatches()) if (former.includes(match.owner)) await amend(match.id, { owner });
}

// Returns false if the server wants no more for now.
async function send(match) {
  const answer = await ask(site.upload, "POST", JSON.stringify({ owner: match.owner, now: Date.now() / 1000, match }));
  // A proxy or a hotel's login page may answer in the site's place.
  const { key, reason } = await answer.json().catch(() => ({}));
  if (answer.ok && key) await removeMatch(match.id);
  else if (REFUSALS.includes(answer.status)) await amend(match.id, { refused: { reason: reason ?? `HTTP ${answer.status}`, release } });
  return answer.status !== TOO_MANY;
}

async function sendAll() {
  await learnOwner("GET");
  if (!currentOwner() && (await dueMatches()).length) await learnOwner("POST");
  for (const match of await dueMatches()) if (!(await send(match))) break;
}

// Tabs take turns. What a lost connection leaves unsent stays due.
export async function uploadMatches() {
  await (navigator.locks?.request(site.upload, sendAll) ?? sendAll()).catch(() => {});
  document.dispatchEvent(new Event("device-matches-sent"));
}
