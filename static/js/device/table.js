// The table's page on the device: the usual scripts, with the worker in place of the server.
import "../play/table.js";
import { socket, useLocalSocket } from "../realtime/socket.js";
import { DeviceSocket } from "./socket.js";

const COOKIE_PREFIX = "jass_";
const setup = JSON.parse(document.getElementById("device-setup").textContent);
const notice = document.getElementById("device-notice");
const preferences = document.getElementById("preferences");

// The page may be a copy from before the preferences last changed, and offline no server sets their cookies.
const cookies = Object.fromEntries(document.cookie.split("; ").map((cookie) => cookie.split("=")));
for (const field of preferences.querySelectorAll("[type=radio]")) {
  if (cookies[COOKIE_PREFIX + field.name] !== field.value) continue;
  field.checked = true;
  document.documentElement.dataset[field.name] = field.value;
}
preferences.addEventListener("change", ({ target: { name, value } }) => {
  document.cookie = `${COOKIE_PREFIX}${name}=${value}; path=/; max-age=${setup.cookie_seconds}; samesite=lax`;
});

function say(text) {
  Object.assign(notice, { textContent: text, className: "notice", hidden: false });
}

const table = useLocalSocket(new DeviceSocket({ ...setup, cookies }));
table.addEventListener("message", () => (notice.hidden = true));
table.addEventListener("failed", ({ detail }) => say(detail ?? notice.dataset.failed));
table.addEventListener("unsaved", () => {
  say(notice.dataset.unsaved);
  socket.dispatchEvent(new Event("unsaved"));
});
table.addEventListener("gone", () => location.replace(setup.pages.home));
table.addEventListener("stored", ({ detail: match }) => {
  // A reload then goes on with this match, rather than starting another.
  if (location.search !== `?match=${match.id}`) history.replaceState(null, "", `?match=${match.id}`);
  if (match.finished_at) document.dispatchEvent(new Event("device-match-finished"));
});
// A tab that was asleep has missed the news of other tabs' steps.
document.addEventListener("visibilitychange", () => document.hidden || table.catchUp());

// By then htmx listens to the socket.
document.addEventListener("htmx:wsConnecting", () => {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  if (query.match) table.resume(query.match);
  else table.begin(query);
}, { once: true });
