// What this browser was told, added and saw in a match: kept here, to be held against the record afterwards.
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

// Once the server is bound to its seed, this browser adds randomness of its own, once for a match.
export function ownPart(match, hash) {
  const fresh = { match, hash, value: hex(crypto.getRandomValues(new Uint8Array(16))), people: [], hands: {} };
  return (recall(match) ?? remember(fresh)).value;
}

export function remember(shuffle) {
  try {
    const others = all().filter((one) => one.match !== shuffle.match);
    localStorage.setItem(KEY, JSON.stringify([shuffle, ...others].slice(0, MATCHES_KEPT)));
  } catch {}
  return shuffle;
}
