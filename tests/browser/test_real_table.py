import re

from playwright.sync_api import expect

import rummy_tutor as rt
from tests.browser.harness import assert_accessible, go, settle
from tests.service.learner import Learner


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.press("Enter")
    settle(page)


def sheets_of_paper(page, size):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size)))


def test_a_family_sets_its_rules_prints_them_and_keeps_score(visit, tutor, request):
    file = tutor.data / "rules.toml"
    request.addfinalizer(lambda: file.unlink(missing_ok=True))  # Other tests share this tutor.
    page = visit("", phone=True)
    press(page, "How does your family play?", "link")
    low_ace = page.get_by_role("radio", name="Also before the two")
    low_ace.press("Space")
    page.get_by_text("Your own contracts").press("Enter")
    contracts = page.get_by_label("One round on each line")
    contracts.fill("2 sets\nrun of 14")
    press(page, "Play by these rules")
    expect(page.get_by_role("alert")).to_contain_text("a run of 13 at most")
    expect(low_ace).to_be_checked()
    assert_accessible(page)
    contracts.fill("2 sets\nrun of 7\n")
    press(page, "Play by these rules")
    expect(page.get_by_role("note")).to_contain_text("Round 2 needs a run of seven.")
    with page.expect_download() as download:
        press(page, "Download")
    assert rt.load_rules(download.value.path()) == rt.load_rules(file)

    press(page, "Print them", "link")
    expect(page.get_by_role("listitem").filter(has_text="House rule")).to_contain_text("An ace")
    press(page, "Nordic Contract Rummy", "link")
    assert [sheets_of_paper(page, size) for size in ("A4", "Letter")] == [1, 1]

    press(page, "The full rules", "link")
    press(page, "Keep score", "link")
    page.get_by_role("radio", name="Shanghai Rummy with house rules").press("Space")
    page.get_by_label("Player 1").fill("Ada")
    page.get_by_label("Player 2").fill("Bo")
    press(page, "Start scoring")
    page.get_by_label("Points: Ada").fill("0")
    press(page, "Cards left: Bo")
    for card in ("king", "joker", "five"):
        page.get_by_role("button", name=f"Add {card}").click()
    press(page, "Undo the last card")
    expect(page.get_by_role("dialog")).to_contain_text("60 points")
    assert_accessible(page)
    press(page, "Done")
    press(page, "Next round")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    page.get_by_label("Points: Ada").focus()
    page.keyboard.type("45\n0\n")
    expect(page.get_by_text("Ada wins, with 45 points.")).to_be_visible()
    page.reload()
    settle(page)
    press(page, "Round 1: Two sets")
    expect(page.get_by_label("Points: Bo")).to_have_value("60")
    page.get_by_label("Points: Bo").fill("40")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Bo wins, with 40 points.")).to_be_visible()
    assert_accessible(page)


def test_a_score_counts_only_once_it_is_confirmed_and_valid(visit, tutor, learner):
    me = Learner(tutor.data)
    me.token = str(learner.id)
    names = ["Alexandra", "Bo", "Christopher", "Dagny", "Eleanor", "Fredrik", "Gunnel", "Hanna"]
    sheet = me.ask("scores", "start", rules="nordic", names=names)["base"]
    for seat in range(1, 8):
        me.ask(sheet, "enter", round=1, seat=seat, kind="points", text=str(1000 + seat))
    page = visit(sheet, phone=True, viewport={"width": 360, "height": 640})
    page.clock.install()
    field = page.get_by_label("Points: Alexandra")

    def saved():
        settle(page)
        return me.ask(sheet)["sheet"]["totals"][0]

    field.tap()
    page.keyboard.type("25")
    page.clock.run_for(1500)
    assert saved() == 0
    page.get_by_role("button", name="Plus").tap()
    page.get_by_role("button", name="Next round").tap()
    expect(page.get_by_role("alert")).to_contain_text("Not saved.")
    expect(field).to_be_focused()
    assert saved() == 0
    page.keyboard.type("10\n")
    assert saved() == 35
    field.fill("99")
    field.press("Escape")
    expect(field).to_have_value("35")

    for keys, leave in ((["Add king", "Undo the last"], "Done"), (["Add king"], None)):
        press(page, "Cards left: Alexandra")
        for key in keys:
            press(page, key)
        press(page, leave) if leave else page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
        assert saved() == 35

    field.fill("-25")
    press(page, "Finish early")
    expect(page.get_by_text("Alexandra wins, with -25 points.")).to_be_visible()
    go(page, "scores")
    press(page, "Alexandra", "link")
    expect(page.get_by_text("Alexandra wins, with -25 points.")).to_be_in_viewport()
    table = page.locator(".rt-scores-table")
    assert table.evaluate("box => box.scrollWidth <= box.clientWidth")
    whole = "names => names.every(name => name.scrollHeight <= name.clientHeight)"
    assert table.locator("bdi").evaluate_all(whole)
    assert_accessible(page)
    me.store.db.close()
