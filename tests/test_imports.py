"""What import-linter's contracts cannot say."""

import grimp

MOST_FILES_IN_A_CIRCLE = 8


def test_no_import_circle_is_larger_than_a_reader_can_hold():
    """Imports that only serve typing count too."""
    graph = grimp.build_graph("monumental_gui", cache_dir=None)
    imported = {module: graph.find_upstream_modules(module) for module in graph.modules}
    circles = {
        frozenset({module, *(other for other in imported[module] if module in imported[other])})
        for module in graph.modules
    }
    assert [sorted(circle) for circle in circles if len(circle) > MOST_FILES_IN_A_CIRCLE] == []
