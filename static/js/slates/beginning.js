// Begins a slate offline, from the copy of a blank one or of the match before. The server opens it later.
import { parsed } from "./elements.js";
import { gameOf } from "./games.js";
import { PERSONAL, slateIn } from "./kept.js";
import { add } from "./outbox.js";
import { newId } from "./stamp.js";

const KEY_LENGTH = 26;
const keyIn = (path) => path.split("/").at(-2);
// 125 random bits after the digit that marks a browser's key: see rooms/slates/begun_offline.py.
const newKey = () => "1" + Array.from(crypto.getRandomValues(new Uint8Array(KEY_LENGTH - 1)), (byte) => (byte % 32).toString(32)).join("");

// Returns the new slate's path, or nothing where there is no copy.
export async function beginFrom(source, { chooser = 0, sides } = {}) {
  const copy = await window.caches?.match(source, { cacheName: PERSONAL });
  if (!copy) return;
  const html = await copy.text(), follows = keyIn(slateIn(parsed(html)).path);
  const page = parsed(html.replaceAll(follows, newKey())), slate = slateIn(page);
  slate.state = { id: null, game: slate.state.game, version: 0, firstChooser: chooser, entries: [], predictions: [], applied: [] };
  slate.movedTo = "";
  if (sides) gameOf(slate.state).resize(page, slate, sides);
  page.getElementById("slate-data").textContent = JSON.stringify(slate).replaceAll("<", "\\u003c");
  for (const part of page.querySelectorAll(".sharing, [aria-labelledby=matches-title], #later-match")) part.remove();
  for (const field of page.querySelectorAll("[name^=prediction-]")) field.defaultValue = "";

  const headers = new Headers([...copy.headers, ["X-Begun", "yes"]]);
  await (await caches.open(PERSONAL)).put(slate.path, new Response(`<!doctype html>${page.documentElement.outerHTML}`, { headers }));
  add(slate, { id: newId(), opens: true, fields: { ...slate.setUp, chooser, follows } });
  return slate.path;
}
