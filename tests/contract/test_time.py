"""Keys, the two timelines, expiry and repeats."""

from datetime import UTC, datetime, timedelta


def texts(records):
    return [record.text for record in records]


def bay(memory, number, since=None, source="user"):
    text = f"Tomas parks in bay {number}."
    return memory.remember(text, source=source, key="tomas.parking", valid_from=since)


def test_a_key_holds_one_value_at_a_time(plain):
    old, new = bay(plain, 4, "2024-01-01"), bay(plain, 9, "2024-06-01")
    assert texts(plain.recall("Where does Tomas park?")) == [new.text]
    assert texts(plain.recall("Where does Tomas park?", valid_at="2024-03-15")) == [old.text]
    assert plain.recall("Where does Tomas park?", valid_at="2023-12-31") == []
    assert plain.get(old.id).status_reason == f"{new.id} gave its key a newer value"
    assert plain.conflicts() == []


def test_a_late_arriving_older_value_goes_into_history(plain):
    new = bay(plain, 9, "2024-06-01")
    assert bay(plain, 4, "2024-01-01").status == "superseded"
    assert texts(plain.recall("Tomas")) == [new.text]


def test_a_future_value_waits(plain):
    now, later = bay(plain, 4), bay(plain, 9, "2999-01-01")
    assert (later.status, texts(plain.recall("Tomas"))) == ("upcoming", [now.text])


def test_the_latest_value_is_found_among_hundreds_of_old_ones(plain):
    item = {"source": "user", "key": "tomas.parking"}
    plain.remember_many(item | {"text": f"Tomas parks in bay {n}."} for n in range(400))
    plain.remember("His parking is now the roof, by the lift shaft.", **item)
    assert texts(plain.recall("Tomas parks bay")) == [
        "His parking is now the roof, by the lift shaft."
    ]


def test_correcting_an_old_value_does_not_revive_it(plain):
    old, new = bay(plain, 4), bay(plain, 9)
    plain.revise(old.id, "Tomas parks in bay 5.", source="user", reason="typo")
    assert texts(plain.recall("Tomas")) == [new.text]


def test_when_it_was_true_and_when_it_was_known(plain):
    home = {"source": "user", "key": "home"}
    old = plain.remember("Mira lives in Leeds.", valid_from="2020-01-01", **home)
    moved = datetime.now(UTC) - timedelta(days=30)
    plain.remember("Mira lives in York.", valid_from=moved, **home)
    last_week = moved + timedelta(days=23)
    assert texts(plain.recall("Mira", valid_at=last_week)) == ["Mira lives in York."]
    assert texts(plain.recall("Mira", as_of=old.recorded_at)) == ["Mira lives in Leeds."]
    assert plain.recall("Mira", as_of=last_week) == []


def test_as_of_gives_text_trust_and_status_as_they_stood(plain):
    record = bay(plain, 4, source="file:plan")
    rival = bay(plain, 9, source="user")
    plain.revise(record.id, "Tomas parks in bay 5.", source="file:plan", reason="typo")
    plain.set_trust("file:*", "untrusted", reason="stale")
    plain.retract(record.id, reason="wrong")

    def then(moment):
        return [(h.text[-2], h.trust, h.status) for h in plain.recall("Tomas", as_of=moment)]

    assert then(record.recorded_at) == [("4", "ordinary", "current")]
    assert then(rival.recorded_at) == [("9", "trusted", "current"), ("4", "ordinary", "disputed")]
    assert then(datetime.now(UTC).date()) == [("9", "trusted", "current")]


def test_expiry(plain):
    offer = plain.remember(
        "Tickets are half price.", source="user", valid_from="2020-01-01", valid_until="2020-02-01"
    )
    plain.pin("Mention the tickets.", valid_until="2020-02-01")
    assert (offer.status, plain.recall("tickets")) == ("expired", [])
    assert texts(plain.recall("tickets", valid_at="2020-01-31")) == [offer.text]
    assert "Mention" not in plain.context("tickets").text


def test_a_repeat_is_stored_once_and_a_return_is_new(plain):
    first = bay(plain, 4)
    assert bay(plain, 4).id == first.id
    bay(plain, 9)
    back = bay(plain, 4)
    assert (back.id != first.id, back.status) == (True, "current")
    plain.retract(back.id, reason="mistake")
    assert bay(plain, 4).id not in (first.id, back.id)


def test_loading_a_dated_history_again_adds_nothing(plain):
    ids = [bay(plain, 4, "2024-01-01").id, bay(plain, 9, "2024-06-01").id]
    assert [bay(plain, 4, "2024-01-01").id, bay(plain, 9, "2024-06-01").id] == ids


def test_a_repeat_that_brings_new_metadata_is_not_lost(plain):
    for team in ("red", "blue"):
        plain.remember("Stand-up is at nine.", source="user", metadata={"team": team})
    assert (
        len(plain.recall("stand-up", where={"team": "blue"})) == len(plain.recall("stand-up")) == 1
    )


def test_turns_are_never_merged(plain):
    chat = plain.conversation("chat")
    turns = {chat.add("user", "Yes, book it.").id for _ in range(2)}
    assert {hit.id for hit in plain.recall("book")} == turns
    assert len(turns) == 2


def test_a_note_is_outdated_when_what_it_rests_on_changes(plain):
    leaflet = plain.remember("The ferry leaves at 08:00.", source="file:leaflet")
    note = plain.remember("Be at the pier by 07:45.", source="agent", derived_from=leaflet.id)
    alarm = plain.remember("Set the alarm for 07:00.", source="agent", derived_from=note.id)
    plain.revise(leaflet.id, "The ferry leaves at 09:30.", source="file:leaflet", reason="winter")
    for record in map(plain.get, (note.id, alarm.id)):
        assert record.status == "outdated"
        assert leaflet.id in record.status_reason
    mended = plain.revise(note.id, "Be at the pier by 09:15.", source="agent", reason="new times")
    assert mended.status == "current"


def test_a_fact_that_had_already_ended_goes_into_history(plain):
    plain.remember("Ana lives in Lisbon.", source="user", key="home")
    past = plain.remember(
        "Ana lived in Porto.", source="user", key="home", valid_until="2020-01-01"
    )
    assert [hit.text for hit in plain.recall("Ana")] == ["Ana lives in Lisbon."]
    assert [hit.id for hit in plain.recall("Ana", valid_at="2019-06-01")] == [past.id]
    assert len(plain.overview().valid_from) == 1


def test_a_revision_that_ends_a_fact_keeps_its_start(plain):
    record = plain.remember("Ana rents a desk.", source="user")
    end = plain.remember("Something else.", source="user").recorded_at
    ended = plain.revise(record.id, record.text, source="user", reason="left", valid_until=end)
    assert (ended.status, ended.valid_from) == ("expired", record.valid_from)


def test_as_of_names_an_origin_as_it_then_stood(plain):
    record = plain.acting_as("agent").remember("Tea is at four.", source="file:menu")
    answers = []
    for pattern, level in [("file:*", "trusted"), ("file:menu", "ordinary"), ("file:*", "owner")]:
        answers.append((plain.changes()[-1].at, plain.get(record.id)))
        plain.set_trust(pattern, level, reason="reviewed")
    plain.set_trust("file:menu", "trusted", reason="reviewed")
    assert [then.attribution for _, then in answers] == [
        "file:menu",
        "agent, citing file:menu",
        "file:menu",
    ]
    for moment, then in answers:
        assert plain.get(record.id, as_of=moment) == then
