"""The `battlepad` command."""

import sys

import typer

from host_sim.commands import build, cards, flash, link, log, match, odds, play, run, saves
from host_sim.errors import UsageError

app = typer.Typer(
    help="Five battle games for 16 LEDs, 16 keys and a piezo.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _module in (play, run, match, odds, cards, build, flash, saves, log, link):
    app.command()(getattr(_module, _module.__name__.rpartition(".")[2]))


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return int(app(arguments or ["--help"], "battlepad", standalone_mode=False) or 0)
    except UsageError as error:
        print(f"battlepad: {error}", file=sys.stderr)
        return 2
    except _ParserError as error:
        print(f"battlepad: {_explain(error)}", file=sys.stderr)
        return 2
    except (KeyboardInterrupt, typer.Abort):
        return 130


# Typer does not export the class that all its parser's errors share.
_ParserError: type[Exception] = typer.BadParameter.__mro__[1]


def _explain(error: Exception) -> str:
    """The parser's complaint, with what would have been valid, on one line."""
    message = " ".join(error.format_message().split()).rstrip(".")  # type: ignore[attr-defined]
    command = getattr(getattr(error, "ctx", None), "command", None)
    names = list(getattr(command, "commands", ())) or [
        name for parameter in getattr(command, "params", ()) for name in parameter.opts
    ]
    if message.startswith("No such"):
        return f"{message.rstrip('?')}. Choose from {', '.join(names)}"
    return f"{message}. See --help."
