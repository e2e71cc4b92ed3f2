// Once the server is bound to its seed, this browser adds randomness of its own.
import { hex, recall, remember } from "./fair-memory.js";
import { send, socket } from "./socket.js";

socket.addEventListener("commitment", ({ detail: { match, hash } }) => {
  const { value } = recall(match) ?? remember({ match, hash, value: hex(crypto.getRandomValues(new Uint8Array(16))) });
  send({ type: "entropy", match, value });
});
