import pytest
from asgiref.sync import sync_to_async

from rooms.chat.events import announce, redraw_room
from rooms.chat.models import Message
from rooms.chat.reading import HISTORY, read_lines
from rooms.models import Room
from tests.support.chat import lines, log, say, shows
from tests.support.sockets import gather, start


async def test_text_in_any_script_stays_text(new_visitor):
    _, (anna, beat) = await gather(new_visitor, 2)
    texts = ["<img src=x> &amp; {{ id }}", "https://example.org", "مرحبا 👨‍👩‍👧", "😀" * 500]
    for text in texts:
        assert await say(anna, f"  {text}\u202e\r\n") is None
    await shows(beat, *texts)
    assert not any(line.select("a, img") for line in lines(beat))


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ({"text": "ж" * 501}, "A message can have at most 500 characters."),
        ({"text": " \u200b "}, "Please type a message."),
        ({"phrase": "play-trump"}, "There is no such phrase."),
    ],
)
async def test_a_refusal_names_its_reason_and_stores_nothing(new_visitor, said, reason):
    assert await say(await new_visitor().invite(), **said) == reason
    assert not await Message.objects.aexists()


async def test_a_flood_is_counted_over_all_of_a_players_tabs_and_stops_nobody_else(new_visitor):
    (visitor, _), (anna, beat) = await gather(new_visitor, 2)
    second = await visitor.open(visitor.path)
    for _ in range(10):
        assert await say(anna, phrase="applause") is None
    assert "Too many messages" in await say(second, "more")
    assert await say(beat, "calm down") is None


async def test_a_phrase_is_read_in_each_readers_language(new_visitor):
    host = new_visitor()
    english, german = await host.invite(), await new_visitor().open(host.path, language="de")
    await say(english, phrase="well-played")
    await shows(english, "Well played!")
    await shows(german, "Gut gespielt!")


async def test_history_outlasts_the_start_a_new_name_and_a_reload(new_visitor):
    (_, visitor), (anna, beat) = await gather(new_visitor, 2)
    await anna.send(type="rename", name="Anna")
    await say(anna, "one")
    await beat.close()
    await anna.send(type="rename", name="Anneli")
    await start([anna])
    await say(anna, "two")
    back = await visitor.open(visitor.path)
    assert [line.get_text(" ", strip=True).split()[:2] for line in lines(back)] == [
        ["Anna", "one"],
        ["Anneli", "two"],
    ]
    assert {int(line["data-sender"]) for line in lines(back)} == {anna.member}


async def test_a_message_sent_again_after_a_lost_answer_is_stored_once(new_visitor):
    visitor = new_visitor()
    await say(await visitor.invite(), "Hoi", token="abc")
    again = await visitor.open(visitor.path)
    assert await say(again, "Hoi", token="abc") is None
    await say(again, "Hoi", token="abd")
    await shows(again, "Hoi", "Hoi")
    assert await Message.objects.acount() == 2


@pytest.mark.parametrize("net", ["REPEAT_SECONDS", "RECHECK_SECONDS"])
async def test_a_message_whose_announcement_was_lost_still_arrives(new_visitor, monkeypatch, net):
    monkeypatch.setattr(f"rooms.chat.socket_feature.{net}", 0.1)
    monkeypatch.setattr("rooms.chat.posting.announce", lambda room_id, message_id: None)
    _, (anna, beat) = await gather(new_visitor, 2)
    await say(anna, "Hoi")
    await shows(beat, "Hoi")


async def test_each_screen_reads_a_message_once_though_it_is_announced_twice(new_visitor, monkeypatch):
    readers = []

    def counted(table, reader):
        readers.append(reader)
        return read_lines(table, reader)

    monkeypatch.setattr("rooms.chat.socket_feature.read_lines", counted)
    _, (anna, beat) = await gather(new_visitor, 2)
    await say(anna, "Hoi")
    first = await Message.objects.aget()
    await sync_to_async(announce)(first.room_id, first.pk)
    await shows(beat, "Hoi")
    await say(beat, "Sali")
    await shows(anna, "Hoi", "Sali")
    await shows(beat, "Hoi", "Sali")
    assert len(readers) == 4


async def test_a_spectator_is_marked_as_watching(new_visitor):
    host = new_visitor()
    anna = await host.invite()
    await start([anna])
    await say(anna, "Hoi")
    await say(await new_visitor().open(host.path), "Sali")
    await shows(anna, "Hoi", "Sali")
    assert ["(watching)" in line.get_text() for line in lines(anna)] == [False, True]


async def test_a_removed_message_leaves_every_log(new_visitor):
    _, (anna, beat) = await gather(new_visitor, 2)
    await say(anna, "rude")
    await say(anna, "kind")
    await shows(beat, "rude", "kind")
    await Message.objects.filter(text="rude").aupdate(removed=True)
    await sync_to_async(redraw_room)((await Room.objects.aget()).pk)
    await shows(beat, "kind")
    await shows(anna, "kind")


async def test_the_log_holds_the_latest_messages_of_its_own_room_even_without_a_sender(new_visitor):
    visitor = new_visitor()
    await visitor.invite()
    room = await Room.objects.aget()
    await Message.objects.abulk_create(Message(room=room, text=str(n)) for n in range(HISTORY + 5))
    await say(await new_visitor().invite(), "elsewhere")
    assert log(await visitor.open(visitor.path)) == [str(n) for n in range(5, HISTORY + 5)]


async def test_a_solo_table_has_no_chat(new_visitor):
    tab = await new_visitor().play_solo()
    await tab.send(type="chat", text="Hoi")
    assert "unknown type" in await tab.refusal()
