// The queue's controls on the Online screen. lobby.js applies what the server sends.
import { send, socket } from "../realtime/socket.js";

const wanted = () => document.getElementById("games").dataset.games?.split(" ");

socket.addEventListener("open", () => {
  // The server may have lost the choices, as when a guest logs in.
  if (document.querySelector("[data-patient]")) send({ type: "patience", patient: true });
  if (wanted()) send({ type: "games", games: wanted() });
});
document.addEventListener("click", ({ target }) => {
  const game = target.closest("#games button")?.value;
  if (!game) return;
  const games = wanted().includes(game) ? wanted().filter((one) => one !== game) : [...wanted(), game];
  if (!games.length) return;
  // Stored at once, so that a second tap before the server's answer builds on this one.
  document.getElementById("games").dataset.games = games.join(" ");
  send({ type: "games", games });
});
// The link also works offline. The message removes the player's other tabs from the queue too.
document.getElementById("cancel").addEventListener("click", () => send({ type: "cancel" }));
// A page restored from the back/forward cache must not keep its place in the queue.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace("/"));
