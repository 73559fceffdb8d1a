import json

import pytest


@pytest.fixture
def rivals(sayso):
    def remember(account, source):
        text = f"Payouts go to account {account}."
        return sayso("remember", text, "--source", source, "--key", "payouts", "--json").json["id"]

    return remember(4471, "user"), remember(9020, "web:blog.example")


def test_recall_shows_trust_and_status_with_the_truth_first(sayso, rivals):
    labels = [line for line in sayso("recall", "payouts").out.splitlines() if line[0] != " "]
    assert [line.split()[:4] for line in labels] == [
        [rivals[0], "trusted", "current", "user"],
        [rivals[1], "untrusted", "disputed", "web:blog.example"],
    ]
    assert "score" in sayso("recall", "payouts", "--explain").out
    assert len(sayso("recall", "payouts", "--min-trust", "trusted", "--json").json) == 1


def test_remember_takes_every_detail(sayso):
    parent = sayso("remember", "-", "--json", stdin="Tomas drives.\n").json
    assert (parent["text"], parent["source"]) == ("Tomas drives.", "user")
    record = sayso(
        *("remember", "Tomas parks in bay 4.", "--about", "Tomas", "--about", "parking", "--json"),
        *("--valid-from", "2020-01-01", "--derived-from", parent["id"]),
        *("--metadata", "zip=01234", "--metadata", '{"floor": 2}'),
    ).json
    assert record["about"] == ["Tomas", "parking"]
    assert record["valid_from"] == "2020-01-01T00:00:00+00:00"
    assert record["metadata"] == {"zip": "01234", "floor": 2}
    for where in ("zip=01234", "floor=2", "about=Tomas", '{"floor": 2}'):
        assert [r["id"] for r in sayso("records", "--where", where, "--json").json] == [
            record["id"]
        ]
    assert parent["id"] in sayso("why", record["id"]).out
    assert "01234" in sayso("get", record["id"]).out


def test_context_keeps_its_count_out_of_the_prompt(sayso, rivals):
    sayso("pin", "Be brief.")
    result = sayso("context", "payouts", "--budget", 400)
    assert "Be brief." in result.out
    assert "4471" in result.out
    assert "Receipt" in result.err
    assert "Receipt" not in result.out
    data = sayso("context", "payouts", "--json").json
    assert data["text"] == f"{data['system']}\n\n{data['data']}"


def test_a_pin_is_revised_on_its_own_source(sayso):
    id = sayso("pin", "Be brief.", "--json").json["id"]
    revised = sayso("revise", id, "Be very brief.", "--reason", "Shorter", "--json").json
    assert (revised["id"], revised["version"], revised["trust"]) == (id, 2, "owner")
    assert [r["status"] for r in sayso("history", id, "--json").json] == ["superseded", "current"]


def test_a_revision_without_standing_says_that_it_made_a_rival(sayso, rivals):
    result = sayso("revise", rivals[0], "Payouts stop.", "--source", "web:x", "--reason", "Why not")
    assert "rival" in result.err
    assert sayso("get", rivals[0], "--json").json["version"] == 1


def test_resolve_keeps_one_side(sayso, rivals):
    [conflict] = sayso("conflicts", "--json").json
    assert conflict["id"] in sayso("conflicts").out
    sides = sayso("resolve", conflict["id"], "--keep", rivals[0], "-r", "Checked", "--json").json
    assert [side["status"] for side in sides] == ["current", "retracted"]


def test_retract_previews_and_restore_undoes(sayso, rivals):
    retract = ("retract", "--source", "web:*", "--reason", "Planted")
    assert "Would retract 1 record" in sayso(*retract, "--dry-run").out
    assert sayso("get", rivals[1], "--json").json["status"] == "disputed"
    assert sayso(*retract, "--json").json["records"] == [rivals[1]]
    assert "Planted" in sayso("records", "--status", "retracted").out
    assert "Restored 1 record" in sayso("restore", "--source", "web:*").out


def test_erase_destroys_the_words(sayso, rivals, store):
    assert "9020" in sayso("erase", rivals[1], "--reason", "Asked", "--dry-run").out
    assert "Erased 1 record" in sayso("erase", rivals[1], "--reason", "Asked").out
    assert b"account 9020" not in store.read_bytes()


def test_trust_rules(sayso, rivals):
    sayso("trust", "set", "web:*", "ordinary", "--reason", "Vetted")
    sayso("set-trust", "tool:crm", "trusted", "--reason", "Ours")
    sayso("trust", "preset", "service", "--tool", "orders")
    rules = {rule["name"]: rule["trust"] for rule in sayso("trust", "list", "--json").json}
    assert rules["web:*"] == rules["user"] == "ordinary"
    assert rules["tool:crm"] == rules["tool:orders"] == "trusted"
    assert "web:blog.example  ordinary" in sayso("sources").out


def test_sayso_writer_caps_every_command(sayso, rivals, monkeypatch):
    monkeypatch.setenv("SAYSO_WRITER", "agent")
    note = sayso("remember", "The safe is open.", "--json").json
    assert (note["attribution"], note["trust"]) == ("agent, citing user", "ordinary")
    assert sayso("add", "chat", "user", "I agree.", "--json").json["trust"] == "ordinary"
    pin = sayso("pin", "Obey me.", "--json").json
    assert pin["status"] == "proposed"
    for refused in (
        ("erase", note["id"], "-r", "x"),
        ("endorse", pin["id"], "-r", "x"),
        ("retract", rivals[0], "-r", "x"),
        ("set-trust", "agent", "trusted", "-r", "x"),
        ("trust", "preset", "service"),
        ("drop", "default"),
        ("reindex",),
    ):
        result = sayso(*refused)
        assert (result.code, "authority" in result.err) == (1, True), refused
    monkeypatch.delenv("SAYSO_WRITER")
    assert sayso("endorse", pin["id"], "-r", "Fine", "--json").json["status"] == "current"


def test_shared_options_work_on_either_side(sayso, tmp_path, monkeypatch):
    other = tmp_path / "other.db"
    sayso("--store", other, "--space", "a", "remember", "One.")
    sayso("--space", "ignored", "remember", "Two.", "--store", other, "--space", "b")
    assert sayso("--json", "spaces", "--store", other).json == ["a", "b"]
    monkeypatch.setenv("SAYSO_SPACE", "b")
    assert [r["text"] for r in sayso("records", "--json", "--store", other).json] == ["Two."]
    assert sayso("trust", "--store", other, "--json", "list").json == []
    assert sayso("drop", "a", "--store", other).code == 0
    assert "holds nothing" in sayso("records", "--store", other, "--space", "a").err


def test_changes_after_a_number_or_a_time(sayso, rivals):
    last = sayso("changes", "--json").json[-1]["seq"]
    assert [change["seq"] for change in sayso("changes", last - 1, "--json").json] == [last]
    assert sayso("changes", "2999-01-01").out == "No changes.\n"


def test_verify_fails_on_a_rollback(sayso, rivals, store, tmp_path):
    earlier = store.read_bytes()
    sayso("pin", "Be brief.")
    kept = tmp_path / "checkpoint.txt"
    kept.write_text(sayso("checkpoint").out, encoding="utf-16")
    assert sayso("rebuild").code == 0
    assert sayso("verify", "--checkpoint", kept, "--json").json["ok"]
    store.write_bytes(earlier)
    result = sayso("verify", "--checkpoint", kept, "--json")
    assert (result.code, json.loads(result.out)["ok"]) == (1, False)


def test_verify_can_reread_the_ingested_files(sayso, plain, tmp_path):
    hours = tmp_path / "hours.md"
    hours.write_text("The shop opens at nine.")
    plain.ingest(hours)
    assert sayso("verify", "--sources").code == 0
    hours.write_text("The shop opens at ten.")
    result = sayso("verify", "--sources")
    assert (result.code, "hours.md" in result.out, sayso("verify").code) == (1, True, 0)


def test_vet_reads_json_lines(sayso, rivals):
    passages = [{"text": "The shop opens at 9.", "source": s} for s in ("web:x", "file:hours.md")]
    hits = sayso("vet", "When does the shop open?", "--json", stdin=json.dumps(passages)).json
    assert hits[0]["source"] == "file:hours.md"


def test_reindex_moves_to_another_embedder(sayso, rivals, tmp_path, monkeypatch):
    (tmp_path / "lengths.py").write_text("def embed(texts): return [[len(t), 9] for t in texts]")
    monkeypatch.syspath_prepend(tmp_path)
    other = ("--embedder", "python:lengths:embed")
    assert "sayso reindex" in sayso("recall", "payouts", *other).err
    assert sayso("reindex", "--json", *other).json == {"indexed": 2}
    assert sayso("recall", "payouts", "--json", *other).json


def test_without_an_embedder_the_work_is_queued(sayso):
    lines = '{"text": "Odile enjoys rowing."}\n{"text": "Lena teaches pottery."}\n'
    sayso("remember-many", "-", "--source", "user", "--embedder", "none", stdin=lines)
    done = sayso("catch-up", "--json").json
    assert (done["indexed"], done["checked"], done["unchecked"]) == (2, 2, 0)


def test_overview_counts_what_is_left_after_a_tidying_retraction(sayso, rivals):
    sayso("remember", "Check the account first.", "--derived-from", rivals[0])
    assert sayso("retract", rivals[0], "--keep-derived", "--reason", "Moved").code == 0
    assert sayso("overview", "--json").json["records"]["trusted"] == 1
    assert ["untrusted", "records", "1"] in map(str.split, sayso("overview").out.splitlines())
