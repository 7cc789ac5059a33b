"""The odds as plain data, and as a table with bars."""

from typing import Any

from rich.console import Console
from rich.table import Table

from host_sim.match import wilson_interval
from host_sim.odds.scenario import Odds, Scenario
from rulesets.battle_board.units import KINDS, NAMES, SIDE_NAMES, SIDES

Summary = dict[str, Any]

_OUTCOMES = {
    "attacker": ("Attacker wins", "red"),
    "defender": ("Defender holds", "blue"),
    "both_destroyed": ("Both destroyed", "yellow"),
}
_BAR = 30
_PLACES = 12  # beyond these there is only rounding error
# What to say of luck that falls below each percentile, counted from the nearer end.
_LUCK = ((0.01, "astonishingly lucky"), (0.1, "very lucky"), (0.3, "lucky"))


def summarise(scenario: Scenario, odds: Odds, lead: int | None) -> Summary:
    summary: Summary = {name: _tidy(p) for name, p in zip(_OUTCOMES, odds.outcomes, strict=True)}
    summary |= {
        "retreat": _tidy(odds.retreat),
        "rounds": _tidy(odds.rounds),
        "forces": {},
        "survivors": {},
        "exact": odds.battles is None,
        "battles": odds.battles,
        "margin": _margin(odds),
    }
    for side in SIDES:
        force, survivors = scenario.forces[side], odds.survivors(side)
        kinds = [kind for kind in range(KINDS) if any(force[kind::KINDS])]
        for key, counts in (("forces", force), ("survivors", survivors)):
            by_name = {NAMES[kind]: _tidy(sum(counts[kind::KINDS])) for kind in kinds}
            summary[key][SIDE_NAMES[side]] = by_name
    if lead is not None:
        worse, same, better = odds.luck(lead)
        summary["luck"] = {
            "lead": lead,
            "expected_lead": _tidy(sum(other * p for other, p in odds.leads.items())),
            "worse": _tidy(worse),
            "same": _tidy(same),
            "better": _tidy(better),
            "percentile": _tidy(100 * (worse + same / 2)),
        }
    return summary


def _tidy(number: float) -> float:
    return round(number, _PLACES)


def _margin(odds: Odds) -> float:
    """The farthest reach of the three chances' 95 % intervals."""
    if odds.battles is None:
        return 0.0
    shares = [min(1.0, share) for share in odds.outcomes]
    reaches = [abs(end - p) for p in shares for end in wilson_interval(p, odds.battles)]
    return round(max(reaches), 4)


def show(summary: Summary, console: Console) -> None:
    chances = Table(box=None, show_header=False, pad_edge=False)
    chances.add_column()
    chances.add_column(justify="right")
    for name, (label, colour) in _OUTCOMES.items():
        chances.add_row(label, _per_cent(summary[name]), _bar(console, summary[name], colour))
        if name == "defender" and summary["retreat"]:
            chances.add_row("  by a retreat", _per_cent(summary["retreat"]))
    console.print(chances)
    for side in SIDE_NAMES:
        units = Table(box=None, pad_edge=False)
        units.add_column(side.title(), min_width=10)
        units.add_column("Start", justify="right")
        units.add_column("Survive", justify="right")
        for name, count in summary["forces"][side].items():
            left = summary["survivors"][side][name]
            bar = _bar(console, left / count, _OUTCOMES[side][1])
            units.add_row(name, str(count), f"{left:.2f}", bar)
        console.print("", units)
    lines = ["", f"Expected rounds: {summary['rounds']:.2f}"]
    if summary["exact"]:
        lines.append("These odds are exact.")
    else:
        lines.append(
            f"Sampled from {summary['battles']:,} battles: the chances are within"
            f" {100 * summary['margin']:.1f} points, with 95 % confidence."
        )
    if "luck" in summary:
        lines += ["", *_verdict(summary["luck"], summary["exact"])]
    console.print("\n".join(lines), soft_wrap=True)


def _per_cent(chance: float) -> str:
    """What is merely unlikely is not shown as impossible, nor what is likely as certain."""
    if 0 < chance < 0.00005:
        return "<0.01 %"
    return ">99.99 %" if 0.99995 <= chance < 1 else f"{100 * chance:.2f} %"


def _bar(console: Console, share: float, colour: str) -> str:
    full, empty = "#." if console.options.ascii_only else "\u2588\u00b7"
    filled = round(share * _BAR)
    return f"[{colour}]{full * filled}[/][dim]{empty * (_BAR - filled)}[/]"


def _verdict(luck: Summary, exact: bool) -> list[str]:
    rank = luck["percentile"] / 100
    words = next((words for limit, words in _LUCK if min(rank, 1 - rank) < limit), None)
    lucky = "attacker" if rank > 0.5 else "defender"
    verdict = f"The {lucky} was {words}." if words else "The dice were about fair."
    if exact and not luck["same"]:
        verdict = "That result is all but impossible under these orders: check the survivors."
    return [
        f"The attacker's lead in survivors was {luck['lead']:+d},"
        f" against {luck['expected_lead']:+.2f} expected.",
        f"It is smaller in {_per_cent(luck['worse'])} of battles,"
        f" and larger in {_per_cent(luck['better'])}.",
        verdict,
    ]
