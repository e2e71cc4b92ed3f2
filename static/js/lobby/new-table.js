// Fetches the chosen game's options when the game is changed. Only the latest choice is shown.
import "../presenters/proposals.js";

let latest;

async function showChosenGame() {
  const form = document.getElementById("options");
  const asked = new URLSearchParams(new FormData(form));
  asked.delete("csrfmiddlewaretoken");
  const address = `${form.action}?${asked}`;
  const request = (latest = fetch(address).then((answer) => answer.text()).catch(() => ""));
  const html = await request;
  if (request !== latest) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("options");
  // The page itself says what went wrong.
  if (!fresh) return location.assign(address);
  form.replaceWith(fresh);
  fresh.querySelector("[name=game]:checked").focus({ preventScroll: true });
}

document.addEventListener("change", ({ target }) => target.name === "game" && showChosenGame());
// The game may have been changed before this script arrived.
if (document.querySelector("[name=game]:checked:not([checked])")) showChosenGame();
