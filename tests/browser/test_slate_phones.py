"""Three phones keep a match that the engine has played, through outages, lost answers and repeats.

The pages, their scripts and the server are the real ones. Only `fetch` is wrapped, to make it fail.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.played_matches import fields_for, played_match
from tests.support.slate_pages import totals_are

GAMES = {
    "schieber": ({"target": 1500}, {"target": "1500"}),
    "coiffeur": ({"rows": 8}, {"rows": "8"}),
    "differenzler": ({"deals": 4}, {"deals": "4"}),
    "sidi": ({"target": 2000}, {"sidi_target": "2000"}),
}
CONNECTIONS = ["up", "down", "loses answers", "repeats", "breaks after one"]
UNRELIABLE_FETCH = """
const realFetch = fetch, lost = () => Promise.reject(new TypeError("Failed to fetch"));
window.fetch = async (url, request) => {
  const connection = sessionStorage.connection;
  if (connection === "down") return lost();
  if (request?.method !== "POST") return connection === "loses answers" ? lost() : realFetch(url, request);
  if (connection === "repeats") await realFetch(url, request);
  if (connection === "breaks after one") sessionStorage.connection = "down";
  const answer = await realFetch(url, request);
  return connection === "loses answers" ? lost() : answer;
};
window.confirm = () => true;
"""
# The scripts that the page has loaded, under their hashed names.
HELPERS = """async () => {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const loaded = (name) => files.find((one) => one.includes(name));
  const { slateNow } = await import(loaded("/slates/ahead."));
  const { sendAll, allOperations } = await import(loaded("/slates/outbox."));
  const { refetchPage } = await import(loaded("/realtime/watching."));
  const one = (selector) => document.querySelector(selector);
  const idle = async () => {
    do await new Promise((done) => setTimeout(done));
    while (one("#entry").ariaBusy === "true");
    await sendAll();
  };
  const press = (selector) => (one(selector).click(), idle());
  window.phone = {
    idle, press, refetchPage,
    unsent: () => allOperations().length,
    shown: () => slateNow().state.entries.map(({ facts }) => facts),
    // Types the first of the `entries` that the page lacks, with no redraw between looking and typing.
    async typeNext(entries, answers) {
      const { state, standing: { question, finished, counted } } = slateNow();
      const next = entries[state.entries.length];
      if (question) {
        const deal = counted[question.entry].deal;
        return press(`[value$=" ${question.doubt} ${answers[deal][question.doubt]}"]`);
      }
      if (!next || (finished && !(next.do && one("[data-finished=in-mid-deal]")))) return;
      for (const [name, value] of Object.entries(next).filter(([name]) => name !== "do")) {
        const field = one(`[type=radio][name=${name}][value="${value}"]`) ?? one(`#entry [name=${name}]`);
        field[field.type === "text" ? "value" : "checked"] = value;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
      return press(next.do ? `[value="${next.do}"]` : "[data-testid=write]");
    },
  };
}"""


class ThreePhones:
    def __init__(self, site, pages, game, seed):
        rules, options = GAMES[game]
        self.pages, self.match = pages, played_match(game, rules, seed)
        self.typed = [fields_for(facts) for facts in self.match.entries]
        pages[0].request.get(site.url)
        token = next(one["value"] for one in pages[0].context.cookies() if one["name"] == "jass_csrf")
        form = {"game": game, "csrfmiddlewaretoken": token, **options}
        self.url = pages[0].request.post(f"{site.url}/slate/", form=form).url
        for phone, page in enumerate(pages):
            page.add_init_script(UNRELIABLE_FETCH)
            self.load(phone)

    def load(self, phone):
        self.pages[phone].goto(self.url)
        self.pages[phone].evaluate(HELPERS)

    def set_connection(self, phone, connection):
        self.pages[phone].evaluate("(one) => (sessionStorage.connection = one, phone.idle())", connection)
        # That may only have joined a retry that was under way, and that failed on the old connection.
        self.pages[phone].evaluate("phone.idle()")
        self.answer_truthfully(phone)

    def write(self, phone):
        self.pages[phone].evaluate("(one) => phone.typeNext(...one)", [self.typed, self.match.answers])
        self.answer_truthfully(phone)
        shown = [fields_for(facts) | {"mode": 0} for facts in self.pages[phone].evaluate("phone.shown()")]
        assert shown == [fields | {"mode": 0} for fields in self.typed[: len(shown)]]

    def answer_truthfully(self, phone):
        """Nobody mistypes, so the only question can be about an entry that equals the one just before it."""
        page = self.pages[phone]
        for word in page.locator(":is(#word, #waiting):has([data-testid=write-anyway])").all_inner_texts():
            assert "not written a second time" in word
            page.evaluate("phone.press('[data-testid=write-anyway]')")


@pytest.mark.parametrize(
    ("game", "seed"), [("schieber", 2), ("coiffeur", 3), ("differenzler", 4), ("sidi", 5)]
)
def test_three_phones_end_on_the_engines_score(site, new_page, game, seed):
    chance, table = Random(seed), ThreePhones(site, [new_page() for _ in range(3)], game, seed)
    for phone in range(3):
        table.set_connection(phone, "down")
        table.write(phone)
    for _ in table.typed:
        for phone in chance.sample(range(3), 3):
            if chance.random() < 0.4:
                table.set_connection(phone, chance.choice([*CONNECTIONS, "down", "down"]))
            if chance.random() < 0.04:
                table.load(phone)
            if chance.random() < 0.6:
                table.write(phone)
    for phone in range(3):
        table.set_connection(phone, "up")
    for _ in [*table.typed, *table.match.answers]:
        table.write(0)
    for page in table.pages:
        page.evaluate("void phone.refetchPage()")
        totals_are(table.match.score, page)
        winners = " ".join(map(str, table.match.winners))
        expect(page.get_by_test_id("slate-result")).to_have_attribute("data-winners", winners)
        assert page.evaluate("phone.unsent()") == 0
    by_key = (
        "select entries from slates_slate where id = (select object_id from scorebook_link where key = ?)"
    )
    [(entries,)] = site.query(by_key, table.url.split("/")[-2])
    assert '"merged"' in entries
