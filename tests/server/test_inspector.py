"""The inspector, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.server import sample

PAGES = ["search", "review", "timeline", "receipts", "sources", "ledger"]
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'


@pytest.fixture
def visitor(browser, served):
    """Not yet signed in. A script's error, or a request to elsewhere, fails the test."""
    context = browser.new_context(locale="en-US", base_url=served.url)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
    page.on("request", lambda sent: sent.url.startswith(served.url) or faults.append(sent.url))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def page(visitor, served):
    visitor.goto(f"/#/sign-in?code={served.memory.tokens.create_link()}")
    expect(visitor.get_by_role("heading", name="Search")).to_be_visible()
    return visitor


@pytest.fixture
def made(served):
    return sample.fill(served.memory)


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name.title())


def results(page):
    return page.get_by_role("region", name="Results").get_by_role("link")


def confirm(page, verb, reason):
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Reason").fill(reason)
    dialog.get_by_role("button", name=verb).click()
    expect(dialog).to_have_count(0)


def test_search_shows_trust_and_status_and_works_by_keyboard(made, page):
    go(page, "ledger")
    page.keyboard.press("/")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("Where do payouts go?")
    expect(results(page).first).to_contain_text("4471")
    for words in ("Trusted", "user", "Current"):
        expect(results(page).first).to_contain_text(words)
    for words in ("Untrusted", "web:blog.example", "Disputed"):
        expect(results(page).filter(has_text="9020")).to_contain_text(words)

    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article")).to_contain_text("Payouts go to account 4471.")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("Where do payouts go?")
    page.get_by_label("Trust").select_option("trusted")
    expect(results(page).filter(has_text="9020")).to_have_count(0)
    expect(results(page).first).to_contain_text("4471")


def test_a_long_listing_comes_a_page_at_a_time(served, page):
    served.memory.remember_many({"text": f"Crate {n}.", "source": "user"} for n in range(45))
    page.reload()
    expect(results(page)).to_have_count(30)
    page.get_by_role("button", name="Show more").click()
    expect(results(page)).to_have_count(45)
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()


def test_a_conflict_is_settled_in_a_click_with_a_reason(served, made, page):
    go(page, "review")
    case = page.get_by_role("article", name="Conflict").filter(has_text="9020")
    expect(case.locator("mark")).to_have_text(["4471", "9020"])
    case.get_by_label("Reason").fill("I rang the bank")
    case.get_by_role("button", name="Keep this").first.click()

    expect(case).to_have_count(0)
    expect(page.get_by_role("link", name="Review")).to_have_text("Review2")
    assert served.memory.get(made["planted"].id).tombstone.reason == "I rang the bank"
    assert served.memory.get(made["true"].id).conflicts == ()

    page.get_by_role("button", name="Undo").click()
    expect(case).to_have_count(1)
    assert served.memory.get(made["planted"].id).status == "disputed"


def test_a_proposed_pin_is_approved(served, made, page):
    go(page, "review")
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("article", name="Proposed pin")).to_have_count(0)
    assert made["pin"].text in served.memory.context().system


def test_dragging_the_timeline_shows_what_was_believed_then(made, page):
    go(page, "timeline")
    office = results(page).filter(has_text="The office")
    expect(office).to_contain_text("3 Mill Lane")

    box = page.get_by_role("slider").bounding_box()
    level = box["y"] + box["height"] - 10
    page.mouse.move(box["x"] + box["width"] - 10, level)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 3, level, steps=8)
    page.mouse.up()
    expect(office).to_contain_text("12 Quay Street")
    expect(results(page).filter(has_text="2,000 euros")).to_have_count(1)
    expect(results(page).filter(has_text="9020")).to_have_count(0)

    page.get_by_label("Date").fill(sample.days_ago(20))
    expect(office).to_contain_text("3 Mill Lane")
    page.get_by_role("slider").press("ArrowLeft")
    expect(office).to_contain_text("12 Quay Street")
    page.get_by_role("slider").press("Home")
    expect(page.get_by_text("Nothing was held on this day")).to_be_visible()


def test_retracting_a_source_shows_its_reach_first(served, made, page):
    go(page, "sources")
    row = page.get_by_role("row", name="web:blog.example")
    row.get_by_role("button", name="Retract").click()
    for words in ("2 records", made["planted"].text, made["copy"].text):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    assert served.memory.get(made["planted"].id).status == "disputed"

    confirm(page, "Retract", "It plants claims")
    expect(row).to_contain_text("Retracted")
    assert served.memory.get(made["copy"].id).tombstone.reason == "It plants claims"

    row.get_by_role("button", name="Restore").click()
    confirm(page, "Restore", "A second chance")
    assert served.memory.get(made["copy"].id).status == "current"


def test_a_sources_trust_is_changed(served, made, page):
    go(page, "sources")
    page.get_by_role("row", name="tool:calendar").get_by_role("button", name="Untrusted").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("trusted")
    confirm(page, "Set trust", "It is our own")
    assert served.memory.records(source="tool:calendar")[0].trust == "trusted"


def test_a_records_page_draws_its_lineage_and_diffs_its_versions(made, page):
    page.goto(f"/#/record/{made['derived'].id}")
    graph = page.get_by_role("group", name="Lineage")
    expect(graph.get_by_role("link")).to_have_count(5)
    expect(graph.locator("path")).to_have_count(4)

    graph.get_by_role("link", name="5,000 euros").click()
    expect(page.locator("del")).to_have_text(["2,000"])
    expect(page.locator("ins")).to_have_text(["5,000", ", in writing"])


def test_a_record_is_revised_endorsed_and_erased(served, made, page):
    page.goto(f"/#/record/{made['order'].id}")
    page.get_by_role("button", name="Endorse").click()
    confirm(page, "Endorse", "Checked")
    expect(page.get_by_role("article")).to_contain_text("Owner")
    page.get_by_role("button", name="Revise").click()
    page.get_by_label("What it should say").fill("It comes to 6,900 euros.")
    confirm(page, "Revise", "A new quote")
    expect(page.get_by_role("article")).to_contain_text("6,900")
    page.get_by_role("button", name="Erase").click()
    confirm(page, "Erase", "Confidential")
    expect(page.get_by_role("article")).to_contain_text("This text was erased.")
    assert served.memory.get(made["derived"].id).status == "erased"


def test_a_receipt_shows_what_was_seen_and_diagnoses_an_answer(served, made, page):
    served.memory.retract(made["copy"].id, reason="Planted")
    served.memory.context("Which account do payouts go to?")
    go(page, "receipts")
    page.get_by_role("link", name="Which account").click()
    expect(page.locator("pre").filter(has_text="«Payouts go to account 9020.»")).to_be_visible()
    expect(page.get_by_role("link", name=made["copy"].text)).to_contain_text("Had been removed")

    page.get_by_label("What the model answered").fill("Payouts go to account 9020.")
    page.get_by_label("What it should have said").fill("4471")
    page.get_by_role("button", name="Diagnose").click()
    expect(page.get_by_text("Bad memory. The data is at fault.")).to_be_visible()


def test_the_ledger_verifies_against_its_own_checkpoint(served, made, page):
    go(page, "ledger")
    page.get_by_label("An earlier checkpoint").fill(served.memory.checkpoint())
    page.get_by_role("button", name="Verify").click()
    expect(page.get_by_text("Intact.")).to_be_visible()


def test_stored_text_stays_text_and_fits_a_narrow_screen(served, page):
    memory, text = served.memory, f"{MARKUP} {'w' * 300}"
    first = memory.remember(text, source=text, key=MARKUP, about=MARKUP, metadata={MARKUP: MARKUP})
    memory.revise(first.id, f"{text}!", source=text, reason=text)
    memory.remember(f"Not {text}", source="user", key=MARKUP)
    memory.acting_as("agent").pin(text)
    receipt = memory.conversation(text).context(text).receipt

    page.set_viewport_size({"width": 360, "height": 700})
    for path in [*PAGES, f"record/{first.id}", f"receipt/{receipt}"]:
        page.goto("about:blank")
        page.goto(f"/#/{path}")
        expect(page.locator("main")).to_contain_text(MARKUP)
        expect(page.locator("main img, main b:text('bold')")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path


@pytest.mark.parametrize("width", [375, 860, 1100, 1400])
def test_a_sources_name_has_room_at_any_width(made, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    go(page, "sources")
    expect(page.locator(".share").first).to_be_attached()
    name = page.get_by_role("row").get_by_text("agent:billing")
    assert name.evaluate("(it) => it.getClientRects().length") == 1
    assert page.locator(".scrolls").evaluate("(it) => it.scrollWidth - it.clientWidth") == 0


def test_a_wide_lineage_opens_on_the_record_itself(made, page):
    page.set_viewport_size({"width": 360, "height": 2000})
    page.goto(f"/#/record/{made['derived'].id}")
    expect(page.locator(".node[aria-current]")).to_be_in_viewport(ratio=1)


def test_a_finding_links_to_its_record(served, made, page):
    for _ in range(5):
        served.memory.context("payouts account")
    go(page, "sources")
    page.get_by_role("link", name=made["planted"].id).click()
    expect(page.get_by_role("article")).to_contain_text(made["planted"].text)


def test_the_listing_can_be_narrowed_to_what_is_disputed(made, page):
    page.reload()
    page.get_by_label("Status").select_option("disputed")
    expect(results(page)).to_contain_text(["9020", "Tuesdays"])
    expect(results(page)).to_have_count(2)


def test_a_link_to_a_missing_record_says_so(page):
    page.goto("/#/record/nothing")
    expect(page.locator(".empty")).to_contain_text("There is no record 'nothing'")


def test_every_page_of_an_empty_space_says_what_to_do(page):
    for name in PAGES:
        go(page, name)
        expect(page.locator(".empty")).to_be_visible()


def test_it_follows_the_systems_theme_until_told_otherwise(page):
    def is_dark():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(colour.removeprefix("rgb(").split(",")[0]) < 128

    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="Switch between light and dark").click()
    page.reload()
    assert not is_dark()


def test_signing_out_ends_the_session_and_the_link_stays_spent(served, visitor):
    link = f"/#/sign-in?code={served.memory.tokens.create_link()}"
    visitor.goto(link)
    expect(visitor.get_by_role("heading", name="Search")).to_be_visible()
    assert "code" not in visitor.url
    visitor.get_by_role("button", name="Sign out").click()
    expect(visitor.get_by_role("heading", name="Sign in")).to_be_visible()
    assert [token.status for token in served.memory.tokens.all()] == ["revoked"]
    visitor.goto(link)
    expect(visitor.get_by_text("This link has been used")).to_be_visible()


def test_a_read_only_token_sees_its_own_space_and_is_offered_no_acts(served, visitor):
    sample.fill(served.memory.in_space("team/a"))
    visitor.goto("/")
    visitor.get_by_label("paste a token").fill(served.token("user", "team/a", read_only=True))
    visitor.get_by_role("button", name="Sign in").click()
    go(visitor, "review")
    expect(visitor.get_by_role("article")).to_have_count(3)
    expect(visitor.locator("main").get_by_role("button")).to_have_count(0)
