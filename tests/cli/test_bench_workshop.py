import json


def test_the_workshop_is_measured_on_the_wall_and_in_cpu_time(run):
    figures = json.loads(run("bench --only workshop --seconds 0.001 --json").stdout)["subjects"]["workshop"]
    assert (figures["open"]["at_most"], figures["edit"]["at_most"]) == (1000, 50)
    assert all(
        figures[name]["value"] > 0 for name in ("open", "open_cpu", "edit", "edit_cpu", "effect", "stroke")
    )
