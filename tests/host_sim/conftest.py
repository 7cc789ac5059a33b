import pytest

from host_sim.cli import main


@pytest.fixture
def battlepad(capsys):
    """Runs the command. Gives its output, or its one line of complaint if `fails`."""

    def run(*arguments, fails=False):
        code = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert code == (2 if fails else 0), err
        assert not fails or (err.count("\n"), err.startswith("battlepad: ")) == (1, True)
        return err if fails else out

    return run
