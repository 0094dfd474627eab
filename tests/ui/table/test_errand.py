from monumental_gui.ui.table.errand import Errand
from tests.ui.table import stand_in_workers


def test_an_errand_reports_all_that_it_yields_and_then_why_it_failed(window, qtbot):
    errand, heard = Errand(window), []
    errand.yielded.connect(heard.append)
    errand.start(stand_in_workers.count_then_fail, 2)
    with qtbot.waitSignal(errand.failed, timeout=60_000) as failure:
        pass
    assert heard == [0, 1, 2] and "no more" in failure.args[0] and not errand.busy
