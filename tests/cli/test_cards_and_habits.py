def test_a_card_shows_what_is_known_and_disputed_as_plain_text(sayso, plain):
    plain.remember("Tomas parks in bay 4.", source="user", key="parking")
    plain.remember("Tomas parks in bay 9.\x1b[2J", source="web:x", key="parking")
    shown = sayso("card", "Tomas").out
    assert shown.index("Known") < shown.index("bay 4") < shown.index("Disputed")
    assert "bay 9.\\x1b[2J" in shown
    assert len(sayso("card", "Tomas", "--json").json["disputed"]) == 2
    assert "nothing on Odile" in sayso("card", "Odile").out


def test_the_owner_lists_and_drops_a_habit(sayso, plain):
    for name in ("one", "two", "three"):
        plain.conversation(name).learn("Keep answers short.", source="user")
    assert "in 3 conversations, by user (trusted)" in sayso("habits", "list").out
    [habit] = sayso("habits", "list", "--json").json
    assert "Retracted 3 records." in sayso("habits", "drop", habit["id"], "--reason", "terse").out
    assert "No lesson has recurred." in sayso("habits", "list").out
