"""An owner's own board file: Python that defines BOARD, as the files in boards/ do."""

import traceback
from pathlib import Path

from firmware.board import Board
from host_sim.errors import UsageError

_EXAMPLE = "start from a copy of boards/pico.py"


def read_board(path: Path) -> Board:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise UsageError(
            f"cannot read the board file {path} ({error.strerror}): check the path"
        ) from error
    if b"\0" in source:
        raise UsageError(f"{path} is not UTF-8 text: save it as UTF-8")
    names: dict[str, object] = {"__name__": "board_file", "__file__": str(path)}
    try:
        exec(compile(source, str(path), "exec"), names)
    except (Exception, SystemExit) as error:
        raise UsageError(f"{_explain(error, path)}: mend it, or {_EXAMPLE}") from error
    board = names.get("BOARD")
    if not isinstance(board, Board):
        raise UsageError(f"{path} must set BOARD = Board(...): {_EXAMPLE}")
    return board


def _explain(error: BaseException, path: Path) -> str:
    if isinstance(error, SyntaxError) and error.filename == str(path):
        line, cause = error.lineno, error.msg
    else:
        frames = traceback.extract_tb(error.__traceback__)
        line = next((at.lineno for at in reversed(frames) if at.filename == str(path)), None)
        cause = f"{type(error).__name__}: {error}"
    place = f"{path}, line {line}" if line else str(path)
    return f"{place}: {' '.join(cause.split())}"
