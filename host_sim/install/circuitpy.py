"""The files for a CIRCUITPY drive. They are source, as `mpy-cross` on PyPI does not target it."""

import ast
import importlib.metadata
from pathlib import Path

LIBRARY = "lib/neopixel.py"

_MACHINE = """\
import sys

from firmware.circuitpython import machine

sys.modules["machine"] = machine
from boards.fitted import BOARD, GAMES
"""

CODE = f"""\
{_MACHINE}from firmware.boot import boot
from firmware.circuitpython.platform import Platform

boot(BOARD, Platform(), games=GAMES).run()
"""

# Either the code or the computer may write to the drive, and only boot.py can choose the code.
BOOT = f"""\
{_MACHINE}import storage
from firmware.circuitpython.clock import Clock


class Platform:
    clock = Clock()


held = BOARD.keypad.connect(Platform()).read()
if bin(held).count("1") < 2:
    storage.remount("/", readonly=False)
"""

SETTINGS = """\
# Imports nest deeper than the usual 1536 bytes allow.
CIRCUITPY_PYSTACK_SIZE = 8192
"""


class _Stripper(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt | None:
        return ast.Assign([node.target], node.value, lineno=node.lineno) if node.value else None

    def visit_Expr(self, node: ast.Expr) -> ast.Expr | None:
        return None if isinstance(node.value, ast.Constant) else node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt | ast.ExceptHandler) and vars(node).get("body") == []:
            vars(node)["body"] = [ast.Pass()]
        return node


def stripped(source: str) -> str:
    """Without annotations, docstrings and comments, which cost the device time and memory."""
    return ast.unparse(_Stripper().visit(ast.parse(source))) + "\n"


def neopixel_library() -> bytes | None:
    """Adafruit's, if it is installed here. Importing it would start Blinka, so it is only read."""
    try:
        installed = importlib.metadata.distribution("adafruit-circuitpython-neopixel")
    except importlib.metadata.PackageNotFoundError:
        return None
    return Path(str(installed.locate_file("neopixel.py"))).read_bytes()


def drive_files(sources: dict[str, str], mark: str) -> dict[str, bytes]:
    files = {name: stripped(source).encode() for name, source in sources.items()}
    files["code.py"] = f"{mark}\n{CODE}".encode()
    files["boot.py"] = f"{mark}\n{BOOT}".encode()
    files["settings.toml"] = SETTINGS.encode()
    if library := neopixel_library():
        files[LIBRARY] = library
    return files
