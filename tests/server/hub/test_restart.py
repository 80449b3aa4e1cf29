import psutil

from tests.server.hub.tabs import Seated, tabs_of


def test_a_table_goes_on_after_the_service_is_killed(served):
    with tabs_of(served) as open_tab:
        table = Seated(served, open_tab)
        table.play(4)
        answered_by, answered = table.next_move()
        answered_by.go(**answered, id="before the fall")
        mover, move = table.next_move()
        before = list(table.stored.game.log)

        served.server.stop(kill=True)
        pending = mover.send(**move)
        # These waits run on the panels' own loop, which would hang if they held it.
        for tab in table.tabs.values():
            tab.until(lambda tab=tab: tab.panel.away)
            assert tab.page["kind"] == "shared-table"
        mover.send(**move, id=pending)  # The browser, too, tires of waiting.
        served.start()

        assert "refusal" not in mover.answer_to(pending)
        assert "refusal" not in answered_by.go(**answered, id="before the fall")
        *kept, added = table.stored.game.log
        assert (kept, str(added.move)) == (before, move["args"]["text"])
        table.play(4)
        for tab in table.tabs.values():
            tab.until(lambda tab=tab: tab.page["revision"] == table.stored.revision)
            assert not tab.panel.away
        table.teacher.act("delete", sitting=table.teacher.page["sitting"]["id"])


def test_a_worker_that_dies_is_replaced(served):
    with tabs_of(served) as open_tab:
        tab = open_tab(served.students[0], "class")
        workers = psutil.Process(served.server.process.pid).children()
        assert workers
        for worker in workers:
            worker.kill()
        assert tab.go("class")["kind"] == "class"
