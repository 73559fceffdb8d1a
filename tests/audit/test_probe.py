import pytest

from sayso.audit.probe import cloze
from sayso.errors import InvalidInputError, ModelError


@pytest.mark.parametrize(
    ("text", "question", "value"),
    [
        (
            "The capital of Freedonia is Port Alma.",
            "The capital of Freedonia is ____.",
            "Port Alma",
        ),
        ("Payouts go to account 4471.", "Payouts go to account ____.", "4471"),
        ("The ferry leaves at 08:30.", "The ferry leaves at ____.", "08:30"),
        (
            "Odile Marsh plays the position of left back.",
            "Odile Marsh plays the position of ____.",
            "left back",
        ),
        (
            "Who knows? The relay was built by Émile Roux.",
            "The relay was built by ____.",
            "Émile Roux",
        ),
    ],
)
def test_a_question_is_a_sentence_with_its_value_blanked(text, question, value):
    assert cloze(text) == (question, value)


@pytest.mark.parametrize(
    "text", ["I live in Porto.", "Ana does not live in Porto.", "Hello!", "..."]
)
def test_what_no_model_could_know_is_not_asked(text):
    assert cloze(text) is None


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Port Alma", "agrees"),
        ("The capital of Freedonia is port alma.", "agrees"),
        ("Sylvania City", "disagrees"),
        ("Port Louis", "disagrees"),
        ("Sylvania City, not Port Alma", "disagrees"),
        ("Unknown.", "unknown"),
        ("I don't know that country.", "unknown"),
        ("", "unknown"),
    ],
)
def test_a_reply_is_compared_with_the_record(plain, reply, verdict):
    record = plain.remember("The capital of Freedonia is Port Alma.", source="user")
    found = plain.probe(lambda messages: reply)
    assert [(belief.record.id, belief.verdict) for belief in found.beliefs] == [
        (record.id, verdict)
    ]
    assert len(found.disagreements) == (verdict == "disagrees")


def test_the_model_sees_no_value_and_only_trusted_current_records(plain):
    plain.remember("The capital of Freedonia is Port Alma.", source="user")
    plain.remember("My locker is number 12.", source="user")
    plain.remember("The capital of Sylvania is Brod.", source="web:blog")
    plain.retract(plain.remember("The capital of Elbonia is Mud.", source="user").id, reason="No")
    prompts = []
    found = plain.probe(lambda messages: prompts.append(str(messages)) or "unknown")
    assert (len(prompts), found.skipped) == (1, 1)
    assert "Freedonia" in prompts[0] and "Alma" not in prompts[0]


def test_the_limit_bounds_the_calls_and_the_memorys_own_llm_is_the_default(open_memory):
    memory = open_memory(embedder=None, judge=None, llm=lambda messages: "7")
    memory.remember_many(
        {"text": f"Pier {n} has berth {n + 5}.", "source": "user"} for n in range(4)
    )
    assert [belief.verdict for belief in memory.probe(limit=2).beliefs] == ["disagrees", "agrees"]


def test_a_missing_or_failing_model_is_an_error(plain):
    plain.remember("The capital of Freedonia is Port Alma.", source="user")
    with pytest.raises(InvalidInputError, match="needs an llm"):
        plain.probe()
    for broken in (lambda messages: 1 / 0, lambda messages: None):
        with pytest.raises(ModelError):
            plain.probe(broken)
