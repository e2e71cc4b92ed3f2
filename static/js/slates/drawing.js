// Brings a page from the server into step with a slate that has gone on since. It fills in what
// templates/rooms/slates/ has laid out, and builds only the list of entries and the lines under the slate.
import { DEAL_POINTS, featsOf, isDeal, offerIn, strokesFor } from "./counting.js";
import { element, filled } from "./elements.js";
import { gameOf } from "./games.js";
import { isInMidDeal, newest } from "./operations.js";
import { announcement, dealNumber, entryInWords } from "./wording.js";

const command = (value, attributes, ...content) =>
  element("button", { class: "button", form: "command", name: "do", value, ...attributes }, ...content);
const named = (name, attributes = {}) => element("bdi", attributes, name);

function remarks(slate) {
  const { standing: { outcome }, words, figures, names } = slate;
  const strokes = names.map((team, side) => {
    const feats = featsOf(slate, side);
    const why = [...new Set(feats)].map((feat) => `${words.feats[feat]} ${strokesFor(slate, feats.filter((one) => one === feat))}`);
    return feats.length && filled(words.strokes, { team, count: strokesFor(slate, feats), why: why.join(", ") });
  });
  return [filled(words.decidedBy[outcome?.decidedBy] ?? "", figures), outcome?.schneider && words.schneider, ...strokes].filter(Boolean);
}

function question(slate) {
  const { words, names, standing: { question: { doubt, entry } } } = slate, { id, facts } = slate.state.entries[entry];
  const [heading, sentence] = words.questions[doubt];
  const about = { deal: dealNumber(slate, entry), team: names[facts.points.indexOf(DEAL_POINTS)] };
  const answer = (said, hook, label, look = "button") => command(`answer ${id} ${doubt} ${said}`, { class: look, "data-testid": `answer-${hook}` }, label);
  const answers = doubt === "match"
    ? [answer(1, "yes", words.yes, "button primary"), answer(0, "no", words.no)]
    : names.map((name, team) => answer(team, team, named(name)));
  return element(
    "div",
    { id: "question", class: "asking", role: "group", "aria-labelledby": "question-text", tabindex: -1, "data-testid": "slate-question" },
    element("p", { id: "question-text", "data-spoken": "" }, element("b", {}, heading), " ", filled(sentence, about)),
    element("div", { class: "teams" }, answers),
  );
}

function verdict(slate, hasLaterMatch) {
  const { words, names, standing, state } = slate, winners = standing.winners.map((side) => names[side]);
  return element(
    "div",
    { id: "verdict", class: "verdict", tabindex: -1, "data-testid": "slate-result", "data-winners": standing.winners.join(" ") },
    element("h2", { "data-spoken": "" }, winners.length === names.length ? words.draw : filled(words.wonBy, { names: winners.join(", ") })),
    remarks(slate).map((remark) => element("p", {}, remark)),
    isInMidDeal(state, standing) && standing.outcome.decidedBy === "weis" && element("p", {}, element("b", {}, words.anyStoeck)),
    !hasLaterMatch && !slate.isFixed && element("button", { class: "button primary", form: "next-match", "data-testid": "next-match" }, words.nextMatch),
  );
}

function turn({ words, choosers, standing, figures }) {
  const progress = filled(figures.deals ? words.dealOf : words.dealNumber, { number: standing.deals + 1, deals: figures.deals });
  if (!words.turn) return element("p", { class: "turn", "data-spoken": "", "data-testid": "chooser" }, progress);
  const whose = element("b", {}, filled(words.turn, { name: choosers[standing.chooser % choosers.length] }));
  return element(
    "details",
    { id: `turn-${standing.chooser}`, class: "turn" },
    element("summary", {}, element("span", { "data-spoken": "", "data-testid": "chooser" }, `${progress} · `, whose)),
    element("p", { class: "help" }, words.otherTurn),
    element("div", { class: "teams" }, choosers.map((name, seat) => command(`chooser ${seat}`, {}, named(name)))),
  );
}

function dealHeading(page, slate, entry, place) {
  const offer = offerIn(slate, entry.facts), label = gameOf(slate.state).label(slate, entry.facts);
  const sign = offer && page.getElementById(`mode-${offer.value}`).parentNode.querySelector(".sign");
  return element(
    "a",
    { href: !entry.unsent && `${slate.path}deal/${entry.id}/` },
    element("span", { class: "deal-number" }, `${dealNumber(slate, place)}.`),
    sign ? [sign.cloneNode(true), element("span", { class: "unseen" }, label)] : label,
    offer?.factor > 1 && element("span", {}, `×${offer.factor}`),
  );
}

function announcementHeading(slate, entry, place) {
  const { words } = slate, text = announcement(slate, entry.facts);
  const attributes = { class: "link", "aria-label": `${words.remove}: ${text}`, "data-asks": `${words.asksToRemove} ${text}` };
  return [text, !slate.state.entries.slice(place).some(isDeal) && command(`remove ${entry.id}`, attributes, "✕")];
}

function row(page, slate, entry, place) {
  const game = gameOf(slate.state), note = game.note(slate, entry.facts);
  const cells = !note && slate.standing.counted[place]?.gained.map((points, side) => {
    const detail = isDeal(entry) && game.detail(slate, entry.facts, side);
    return element("td", {}, !game.leavesAGap(entry.facts, side) && points, detail !== false && element("small", {}, detail));
  });
  return element(
    "tr",
    { class: `${isDeal(entry) ? "deal" : "announced"}${entry.unsent ? " unsent" : ""}` },
    element("th", { scope: "row" }, isDeal(entry) ? dealHeading(page, slate, entry, place) : announcementHeading(slate, entry, place)),
    cells || element("td", { class: "uncounted", colspan: slate.names.length }, note || slate.words.afterTheFinish),
  );
}

function sheet(page, slate) {
  const headings = [slate.words.deal, ...slate.names.map((name) => named(name, { class: "side-name" }))];
  const table = element(
    "table",
    { class: "figures entries", "data-testid": "entries" },
    element("thead", {}, element("tr", {}, headings.map((heading) => element("th", { scope: "col" }, heading)))),
    element("tbody", {}, slate.state.entries.map((entry, place) => row(page, slate, entry, place)).reverse()),
  );
  return element(
    "section",
    { class: "sheet", "aria-labelledby": "sheet-title" },
    element("h2", { id: "sheet-title" }, slate.words.allDeals),
    element("div", { class: slate.listClass }, table),
    !slate.standing.winners.length && remarks(slate).map((remark) => element("p", { class: "help" }, remark)),
  );
}

function drawBoard(page, slate) {
  const { state, standing } = slate, board = page.getElementById("board");
  board.dataset.version = state.version;
  delete board.dataset.finished;
  if (standing.finished) board.dataset.finished = isInMidDeal(state, standing) ? "in-mid-deal" : "yes";
  board.querySelectorAll(".total").forEach((total, side) => {
    total.textContent = standing.score[side];
    total.classList.toggle("won", standing.winners.includes(side));
  });
  const status = standing.question ? question(slate) : standing.winners.length ? verdict(slate, page.getElementById("later-match")) : turn(slate);
  board.querySelector("#question, #verdict, .turn").replaceWith(status);
}

function drawForm(page, slate) {
  const proposed = gameOf(slate.state).proposed(slate), last = newest(slate.state.entries);
  for (const mode of page.querySelectorAll("#modes input")) mode.defaultChecked = mode.value === proposed;
  page.getElementById("modes")?.setAttribute("data-deal", slate.standing.deals);
  const undo = Object.assign(page.getElementById("undo"), { value: `undo ${last?.id ?? ""}`, disabled: !last });
  undo.dataset.asks = last ? `${slate.words.asksToRemove} ${entryInWords(slate, last.id)}` : "";
}

export function draw(page, slate) {
  drawBoard(page, slate);
  drawForm(page, slate);
  gameOf(slate.state).draw(page, slate);
  page.querySelector("[aria-labelledby=sheet-title]")?.remove();
  if (slate.state.entries.length) page.getElementById("sheet").prepend(sheet(page, slate));
}
