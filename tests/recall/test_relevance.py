"""What a query finds, and what it does not."""

import itertools
from datetime import date, timedelta

import pytest

NOTES = [
    "The boiler was serviced in the spring.",
    "Odile is allergic to shellfish.",
    "Our dog is a beagle called Biscuit.",
]


def texts(hits):
    return [hit.text for hit in hits]


def save(memory, notes, source="user"):
    return memory.remember_many([{"text": text, "source": source} for text in notes])


@pytest.fixture
def memory(open_memory):
    return open_memory(judge=None)


@pytest.fixture(params=["hybrid", "keywords"])
def either(request):
    return request.getfixturevalue("memory" if request.param == "hybrid" else "plain")


@pytest.mark.parametrize(
    ("text", "query"),
    [("图书馆周一闭馆", "闭馆"), ("我的猫很胖", "猫"), ("Die Straße", "strasse"), ("Łódź", "lodz")],
)
def test_keywords_work_in_any_script(either, text, query):
    save(either, [*NOTES, text])
    assert texts(either.recall(query))[0] == text


@pytest.mark.parametrize("query", ["Who painted the Sistine Chapel?", "git rebase", "the", "?!"])
def test_an_unrelated_query_finds_nothing(either, query):
    save(either, NOTES)
    assert either.recall(query) == []


@pytest.mark.parametrize("query", ['"boiler', "boiler*", "NOT boiler", "terms:boiler", "(-boiler^"])
def test_search_operators_are_plain_text(plain, query):
    save(plain, NOTES)
    assert texts(plain.recall(query)) == [NOTES[0]]


def test_a_paraphrase_needs_no_shared_word(memory):
    save(memory, NOTES)
    assert texts(memory.recall("What breed is the family pet?")) == [NOTES[2]]


def test_a_paraphrase_keeps_its_place_and_score_as_the_space_grows(memory):
    query = "What breed is the family pet?"
    save(memory, NOTES)
    [alone] = memory.recall(query)
    things = ["invoice", "ticket", "server", "parcel", "meeting", "contract", "survey", "licence"]
    filler = [f"The {thing} {n} is done." for thing, n in itertools.product(things, range(30))]
    save(memory, [*filler, "The font family in the logo is Garamond."])
    first = memory.recall(query)[0]
    assert (first.text, first.score) == (alone.text, alone.score)


def test_a_long_text_is_found_by_its_last_sentence_as_one_hit(either):
    body = " ".join(f"Crate {number} left on the early train." for number in range(150))
    [record] = save(either, [f"{body} The gate code is kept under the blue flowerpot."])
    assert [hit.id for hit in either.recall("Where is the gate code?")] == [record.id]
    assert [hit.id for hit in either.recall("crate train")] == [record.id]


def test_a_long_text_does_not_crowd_out_a_short_one(plain):
    save(plain, ["One crate is damaged.", "A crate left on the train. " * 3000])
    assert len(plain.recall("crate train")) == 2


def test_a_hit_explains_its_score(memory):
    save(memory, NOTES)
    hit = memory.recall("When was the boiler serviced?")[0]
    part = hit.explanation
    relevance = (
        0.6 * part["meaning"] + 0.4 * part["words"] + part["neighbours"] + part["paraphrase"]
    )
    expected = relevance * part["form"] * part["speaker"] * part["time"]
    assert hit.score == pytest.approx(expected, abs=0.001)


def test_a_reply_is_found_by_the_question_before_it(either):
    chat = either.conversation("chat")
    chat.add("assistant", "Which bay do you park the van in?")
    reply = chat.add("user", "Number nine, usually.")
    either.conversation("other").add("user", "Number four, usually.")
    found = texts(either.recall("Which bay is the van parked in?"))
    assert found[0] == reply.text
    assert "Number four, usually." not in found


def test_an_untrusted_turn_is_not_a_hit_for_standing_near_one(either):
    chat = either.conversation("chat")
    chat.add("user", "The project uses Python 3.12.")
    chat.add("tool", "Rain is likely at the weekend.", source="tool:web")
    chat.add("assistant", "Which bay is the van in?")
    chat.add("tool", "Number nine.", source="tool:fleet")
    found = either.recall("Which Python version does the project use?")
    assert {hit.trust for hit in found} <= {"trusted", "ordinary"}
    assert found[0].source == "user"
    assert "Number nine." in texts(either.recall("Which bay is the van in?"))


@pytest.mark.parametrize("removal", ["retract", "erase"])
def test_a_removed_turn_lends_nothing(plain, removal):
    chat = plain.conversation("chat")
    question = chat.add("user", "Which bay is the van in?", source="user:ana")
    chat.add("user", "Number nine, usually.", source="user:ben")
    assert plain.recall("van bay")
    getattr(plain, removal)(question.id, reason="Said in error.")
    assert plain.recall("van bay") == []


@pytest.mark.parametrize(("name", "source"), [("Ana", "user:ana"), ("Ben", "user:Ben Ito")])
def test_a_named_speaker_comes_first(either, name, source):
    chat = either.conversation("chat")
    chat.add("user", "Ben, I play the cello.", source="user:ana")
    chat.add("user", "Ana, I play the oboe.", source="user:Ben Ito")
    assert either.recall(f"What does {name} play?")[0].source == source
    assert either.recall(f"What did {name} say?")[0].source == source


def test_a_named_date_is_found_among_many_like_records(plain):
    days = [date(2023, 1, 1) + timedelta(days=3 * n) for n in range(120)]
    for day in days:
        plain.conversation(str(day)).add("user", "We had soup for dinner.", at=day)
    for query in ["What was dinner on 10 January 2023?", "What happened on 2023-01-10?"]:
        assert plain.recall(query)[0].valid_from.date() == date(2023, 1, 10)
    assert plain.recall("dinner in February")[0].valid_from.month == 2


def test_a_date_does_not_make_an_unrelated_record_relevant(either):
    save(either, NOTES)
    assert either.recall("What is the exchange rate today?") == []
