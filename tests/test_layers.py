import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
ON_DEVICE = {"binascii", "gc", "io", "json", "machine", "neopixel", "os", "select", "sys", "time"}
MAY_IMPORT = {
    "rulesets": {"rulesets", "sys"},
    "firmware": {"rulesets", "firmware", *ON_DEVICE},
    "boards": {"firmware", "boards"},
}
FOR_TYPES_ONLY = {"collections", "typing"}
IN_THE_ADAPTER = {"digitalio", "microcontroller", "pwmio", "supervisor", "traceback", "watchdog"}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def trees(layer):
    return [(path, ast.parse(path.read_text())) for path in (ROOT / layer).rglob("*.py")]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    for path, tree in trees(layer):
        more = IN_THE_ADAPTER if path.parent.name == "circuitpython" else set()
        assert set(imports(tree)) <= MAY_IMPORT[layer] | FOR_TYPES_ONLY | more, path


def test_rules_use_no_floats_and_no_sets():
    for path, tree in trees("rulesets"):
        for node in ast.walk(tree):
            assert not isinstance(node, ast.Div | ast.Set | ast.SetComp), path
            assert not isinstance(getattr(node, "value", None), float), path
            assert getattr(node, "id", "") not in ("float", "set"), path
