// What this browser was told before a match, and what it added: kept here, where the server cannot change it.
const KEY = "jass-shuffles";
const MATCHES_KEPT = 100;

// A browser may refuse storage. The match is then as fair, but this browser cannot vouch for it.
function all() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

export const hex = (bytes) => [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
export const recall = (match) => all().find((one) => one.match === match);

export function remember(shuffle) {
  try {
    localStorage.setItem(KEY, JSON.stringify([shuffle, ...all()].slice(0, MATCHES_KEPT)));
  } catch {}
  return shuffle;
}
