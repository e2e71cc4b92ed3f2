// Manages the page's WebSocket, which htmx opens: reconnects it, and dispatches its messages as events.
const SILENCE_MS = 12_000;
const TROUBLE_MS = 7000;
const RECONNECTED_BY_HTMX = [1006, 1011, 1012, 1013];
const NOT_ADMITTED = 4003;

// Fires "open", "lost", and each signal from the server under its type.
export const socket = new EventTarget();
let current, wrapper, watchdog, local;

// Puts an object that works like a WebSocket in its place. It needs no network, and so is never lost.
export const useLocalSocket = (given) => (local = given);

export const connected = () => current?.readyState === WebSocket.OPEN;

export function send(message) {
  if (connected()) current.send(JSON.stringify(message));
  return connected();
}

function resetWatchdog() {
  clearTimeout(watchdog);
  if (!local) watchdog = setTimeout(reconnect, SILENCE_MS);
}

function reconnect() {
  if (local) return;
  socket.dispatchEvent(new Event("lost"));
  wrapper?.reconnect();
}

htmx.config.wsReconnectDelay = (tries) => Math.min(250 * 2 ** tries, 3000) * (0.75 + Math.random() / 2);
htmx.createWebSocket = (url) => {
  if (current) {
    // Left alone, the old socket's closing would start a second reconnection.
    current.onclose = current.onerror = current.onopen = null;
    current.close();
  }
  resetWatchdog();
  current = local ?? takeEarlySocket() ?? new WebSocket(url);
  // htmx would log a lost connection as an error. The "close" that follows is what connects again.
  current.addEventListener("error", (event) => event.stopImmediatePropagation());
  return current;
};

// Adopts the socket that head-start.js opened, and replays its events once htmx listens.
function takeEarlySocket() {
  const { socket: early, messages } = window.earlySocket ?? {};
  delete window.earlySocket;
  if (!early || early.readyState > WebSocket.OPEN) return null;
  early.onmessage = null;
  if (early.readyState === WebSocket.OPEN) {
    queueMicrotask(() => {
      early.dispatchEvent(new Event("open"));
      for (const data of messages) early.dispatchEvent(new MessageEvent("message", { data }));
    });
  }
  return early;
}

document.addEventListener("htmx:wsOpen", ({ detail }) => {
  wrapper = detail.socketWrapper;
  socket.dispatchEvent(new Event("open"));
});

document.addEventListener("htmx:wsClose", ({ detail }) => {
  wrapper = detail.socketWrapper;
  if (detail.event.code === NOT_ADMITTED) return location.reload();
  socket.dispatchEvent(new Event("lost"));
  if (!RECONNECTED_BY_HTMX.includes(detail.event.code)) setTimeout(() => connected() || reconnect(), 1000);
});

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  resetWatchdog();
  event.preventDefault();
  const { message } = event.detail;
  const detail = message.startsWith("{") ? JSON.parse(message) : { type: "markup", html: message };
  socket.dispatchEvent(new CustomEvent(detail.type, { detail }));
});

// Answering a heartbeat shows that this tab is present. Its timestamp corrects the turn clock.
let skew = 0;
export const serverTime = () => Date.now() + skew;
socket.addEventListener("beat", ({ detail }) => {
  skew = detail.now - Date.now();
  send({ type: "beat", token: detail.token });
});
socket.addEventListener("go", ({ detail }) => {
  current.onclose = null;
  location.replace(detail.url);
});

// A server fault that reconnecting will not fix. It is shown for as long as the server repeats it.
let trouble, troubleTimer;
socket.addEventListener("trouble", ({ detail }) => {
  trouble ??= Object.assign(document.createElement("p"), { id: "trouble", className: "notice" });
  trouble.setAttribute("role", "alert");
  if (!trouble.isConnected) document.getElementById("offline").after(trouble);
  if (trouble.textContent !== detail.text) trouble.textContent = detail.text;
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(() => trouble.remove(), TROUBLE_MS);
});

addEventListener("offline", () => local || socket.dispatchEvent(new Event("lost")));
addEventListener("online", reconnect);
document.addEventListener("visibilitychange", () => document.hidden || connected() || reconnect());

// The site may have been upgraded meanwhile.
const announceReconnect = () => document.dispatchEvent(new Event("reconnected"));
socket.addEventListener("lost", () => socket.addEventListener("open", announceReconnect, { once: true }));
