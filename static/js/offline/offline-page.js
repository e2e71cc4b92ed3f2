// The page that stands in for any other: it offers the slates that are kept, and leaves once the site answers again.
import { beginFrom } from "../slates/beginning.js";
import { element } from "../slates/elements.js";
import { gameOf } from "../slates/games.js";
import { keptSlates } from "../slates/kept.js";
import { withOperations } from "../slates/operations.js";
import { operationsFor } from "../slates/outbox.js";

const LOOK_EVERY_MS = 3000;
const SLATES_OFFERED = 5;
const { path, home, rooms, deviceTable } = document.getElementById("offline-page").dataset;
const wish = new URLSearchParams(location.search);
const blanks = [...document.querySelectorAll("[data-blank]")];

const tryAgain = () => (location.pathname === path ? location.replace(home) : location.reload());
document.getElementById("try-again").addEventListener("click", tryAgain);
document.getElementById("not-sent").hidden = !wish.has("unsent");

let beginning;
const begin = (button, sides) => (beginning ??= beginFrom(button.dataset.blank, { sides }));
addEventListener("pageshow", () => (beginning = null));

function askHowMany(button) {
  const sizes = Object.assign(document.getElementById("sizes"), { hidden: false });
  sizes.onclick = async ({ target }) => target.value && location.assign(await begin(button, Number(target.value)));
  sizes.querySelector("button").focus();
}

// Looks everything up before it shows anything, so that no button moves away from under a finger.
async function showOffers() {
  const [table, kept, ...copies] = await Promise.all([caches.match(deviceTable), keptSlates(), ...blanks.map(({ dataset }) => caches.match(dataset.blank))]);
  document.getElementById("play-meanwhile").hidden = !table;
  offerKept(kept.slice(0, SLATES_OFFERED));
  await offerBlanks(blanks.filter((_, place) => copies[place]));
}

function offerKept(slates) {
  const list = document.getElementById("kept-slates");
  for (const slate of slates) {
    const { score } = withOperations(slate, operationsFor(slate.path)).standing;
    const title = slate.title ?? blanks.find(({ dataset }) => dataset.game === slate.state.game).textContent;
    const names = element("small", {}, slate.names.join(" · "));
    list.append(element("a", { class: "button", href: slate.path, "data-testid": "continue-slate" }, `${title} · ${score.join(" : ")}`, names));
  }
  list.hidden = !slates.length;
}

async function offerBlanks(offered) {
  for (const button of blanks) {
    button.hidden = !offered.includes(button);
    button.addEventListener("click", async () => (gameOf(button.dataset).resize ? askHowMany(button) : location.assign(await begin(button))));
  }
  document.getElementById("blank-slates").hidden = !offered.length;
  const wished = wish.has("begin") && (offered.find(({ dataset }) => dataset.game === wish.get("begin")) ?? offered[0]);
  if (wished) location.replace(await begin(wished));
}

async function leaveOnceOnline() {
  const { releaseUrl } = document.getElementById("offline-script").dataset;
  const answer = document.hidden ? null : await fetch(releaseUrl, { cache: "no-store", signal: AbortSignal.timeout(LOOK_EVERY_MS) }).catch(() => {});
  if (answer?.ok && !beginning) tryAgain();
  else setTimeout(leaveOnceOnline, LOOK_EVERY_MS);
}

// Opened online, it is an ordinary page.
if ("copy" in document.getElementById("offline-script").dataset && !wish.has("unsent")) setTimeout(leaveOnceOnline, LOOK_EVERY_MS);
document.getElementById("stays-on-server").hidden = !location.pathname.startsWith(rooms);
if (window.caches) await showOffers();
