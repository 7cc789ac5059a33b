import os

import pytest
from hypothesis import HealthCheck, settings

from tools import unix_port
from tools.chip import emulator

pytest.register_assert_rewrite("tests.conformance", "tests.support")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def missing(what):
    """A tool that a laptop may lack, but CI may not."""
    if os.environ.get("CI"):
        pytest.fail(f"{what}, and CI must not skip these tests")
    pytest.skip(what)


@pytest.fixture(scope="session")
def micropython():
    return [unix_port.find() or missing("MicroPython's unix port is not installed")]


@pytest.fixture(autouse=True)
def _emulator(request):
    if request.node.get_closest_marker("chip") and (reason := emulator.why_not()):
        pytest.fail(f"The emulator cannot run: {reason}")
