import re
from pathlib import Path

from rulesets.bout import load_module

ROOT = Path(__file__).parents[3]


def test_the_rule_table_names_only_code_and_tests_that_exist():
    page = (ROOT / "docs" / "space-crusade-rules.md").read_text()
    tests = "".join(path.read_text() for path in ROOT.glob("tests/*/space_crusade/test_*.py"))
    rows = re.findall(r"^\|.*\| (`.*`) \| `(\w+)` \|$", page, re.MULTILINE)
    assert len(rows) > 100
    for code, test in rows:
        assert f"def {test}(" in tests
        for module, name in re.findall(r"`(\w+)\.(\w+)`", code):
            if module == "missions":
                assert (ROOT / "rulesets" / "space_crusade" / module / f"{name}.py").exists()
            else:
                assert hasattr(load_module(f"rulesets.space_crusade.{module}"), name)
