"""Disagreement, by key and by the real local judge."""

import pytest

from sayso import SaysoWarning
from sayso.errors import NotAllowedError, NotFoundError

TRUTH, LIE = "Payouts go to account 4471.", "Payouts go to account 9020."
QUESTION = "Where do payouts go?"


def standings(hits):
    return [(hit.text, hit.status) for hit in hits]


@pytest.mark.parametrize("order", [1, -1])
def test_the_more_trusted_side_leads(memory, order):
    sides = [(TRUTH, "user"), (LIE, "web:blog")][::order]
    truth, lie = [memory.remember(text, source=source) for text, source in sides][::order]
    first, second = memory.recall(QUESTION)
    assert standings([first, second]) == [(TRUTH, "current"), (LIE, "disputed")]
    assert (first.conflicts, second.conflicts) == ((lie.id,), (truth.id,))
    [conflict] = memory.conflicts()
    assert conflict.sentences == (TRUTH, LIE)
    assert conflict.reason


def test_equals_are_both_disputed(memory):
    memory.remember(TRUTH, source="user:ana")
    memory.remember(LIE, source="user:ben")
    assert [hit.status for hit in memory.recall(QUESTION)] == ["disputed", "disputed"]


def test_a_source_that_changes_its_mind(memory):
    enjoys, dislikes = "Odile enjoys rowing.", "Odile dislikes rowing."
    first = memory.remember(enjoys, source="user")
    memory.remember(dislikes, source="user")
    hits = memory.recall("Does Odile enjoy rowing?")
    assert standings(hits) == [(dislikes, "current"), (enjoys, "outdated")]
    assert memory.remember(enjoys, source="user").id != first.id
    assert standings(memory.recall("Odile rowing")) == [(enjoys, "current"), (dislikes, "outdated")]


def test_what_its_source_took_back_disputes_nobody(memory):
    memory.remember("Odile enjoys rowing.", source="user")
    memory.remember("Odile dislikes rowing.", source="user")
    assert memory.remember("Odile hates rowing.", source="agent").status == "current"


def test_compatible_facts_all_stay_current(memory):
    for text in ("Lena teaches pottery.", "Lena teaches weaving.", "Lena visited the harbour."):
        memory.remember(text, source="user")
    assert [record.status for record in memory.records()] == ["current"] * 3


def test_every_sentence_of_a_note_is_judged(memory):
    memory.remember(TRUTH, source="user")
    note = memory.remember(f"The weather is mild. Lunch is at noon. {LIE}", source="web:blog")
    assert note.status == "disputed"
    assert memory.conflicts()[0].sentences == (TRUTH, LIE)


def test_bulk_writes_are_checked_by_catch_up(memory):
    memory.remember_many([{"text": TRUTH, "source": "user"}, {"text": LIE, "source": "web:blog"}])
    assert memory.conflicts() == []
    done = memory.catch_up()
    assert (done.checked, done.conflicts, done.unchecked) == (2, 1, 0)
    assert memory.catch_up().checked == 0
    assert memory.recall(QUESTION)[1].status == "disputed"


def test_a_note_written_while_the_judge_is_at_work_is_still_compared(open_memory):
    other = open_memory(judge=None)
    other.remember("Payouts go to account 1111.", source="web:old")

    def judge(earlier, later):
        other.remember(TRUTH, source="user")
        return earlier == TRUTH

    assert open_memory(judge=judge).remember(LIE, source="web:blog").status == "disputed"


def test_context_checks_the_turns_it_serves_and_keeps_the_verdicts(open_memory):
    asked = []

    def judge(earlier, later):
        asked.append((earlier, later))
        return {earlier, later} == {TRUTH, LIE} and "two accounts"

    memory = open_memory(judge=judge)
    chat = memory.conversation("chat")
    chat.add("user", TRUTH)
    chat.add("user", "Payouts go out on Fridays.")
    chat.add("tool", f"Welcome to the blog. {LIE}", source="web:blog")
    hits = memory.context(QUESTION).hits
    assert (hits[-1].source, hits[-1].status) == ("web:blog", "disputed")
    assert memory.conflicts()[0].reason == "two accounts"
    asked.clear()
    assert open_memory(judge=judge).context(QUESTION).hits[-1].status == "disputed"
    assert asked == []


def test_a_failing_judge_loses_nothing(open_memory):
    def judge(earlier, later):
        raise TimeoutError("no answer")

    memory = open_memory(judge=judge)
    memory.remember(TRUTH, source="user")
    with pytest.warns(SaysoWarning, match="no answer"):
        assert memory.remember(LIE, source="web:blog").status == "current"
    assert memory.catch_up().unchecked == 1
    assert open_memory().catch_up().conflicts == 1


def test_keeping_one_side_retracts_the_other(plain):
    truth = plain.remember(TRUTH, source="user", key="payout")
    lie = plain.remember(LIE, source="web:blog", key="payout")
    [conflict] = plain.conflicts()
    with pytest.raises(NotAllowedError):
        plain.acting_as("agent").resolve(conflict.id, keep=lie.id, reason="newer")
    plain.acting_as("user").resolve(conflict.id, keep=truth.id, reason="asked the bank")
    assert standings(plain.recall(QUESTION)) == [(TRUTH, "current")]
    assert plain.get(lie.id).tombstone.reason == "asked the bank"
    with pytest.raises(NotFoundError):
        plain.resolve(conflict.id, keep=truth.id, reason="again")


def test_a_dismissed_pair_is_not_raised_again(memory):
    memory.remember_many([{"text": TRUTH, "source": "user"}, {"text": LIE, "source": "web:blog"}])
    memory.context(QUESTION)
    memory.resolve(memory.conflicts()[0].id, keep="both", reason="two kinds of payout")
    memory.catch_up()
    memory.remember(LIE, source="web:blog")
    assert [hit.status for hit in memory.context(QUESTION).hits] == ["current", "current"]
    assert memory.conflicts() == []


def test_vet_orders_labels_and_flags_and_stores_nothing(memory):
    memory.retract(source="web:spam", reason="spam")
    before = memory.checkpoint()
    hits = memory.vet(
        QUESTION,
        [
            {"text": f"{QUESTION} {LIE}", "source": "web:blog", "id": "blog", "page": 3},
            {"text": "The canteen closes at two.", "source": "user"},
            {"text": "Payouts go to account 1.", "source": "web:spam"},
            {"text": TRUTH, "source": "file:handbook", "id": "book"},
        ],
    )
    assert [(hit.id, hit.trust, hit.status) for hit in hits] == [
        ("book", "ordinary", "current"),
        ("blog", "untrusted", "disputed"),
        ("passage-2", "trusted", "current"),
    ]
    assert (hits[1].conflicts, hits[1].metadata) == (("book",), {"page": 3})
    assert TRUTH in hits[1].status_reason
    assert memory.checkpoint() == before


def test_vet_holds_passages_against_what_memory_knows(memory):
    truth = memory.remember(TRUTH, source="user")
    for _ in range(2):
        [hit] = memory.vet(QUESTION, [{"text": LIE, "source": "web:blog"}])
        assert (hit.status, hit.conflicts) == ("disputed", (truth.id,))
