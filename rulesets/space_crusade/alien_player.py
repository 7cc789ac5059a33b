"""The aliens' choices. They know the whole ship, but not the dice.

`easy` attacks whoever is nearest and makes nothing of events. `normal` weighs each attack, blast
and friends included, takes up events, and sends reinforcements to the objective. `hard` also
charges when hand-to-hand pays better than a shot, keeps away from fights that it would lose, and
sends reinforcements at the marines.
"""

from rulesets.space_crusade import odds, routes, tactics, targets, terms
from rulesets.space_crusade.board import SEEN
from rulesets.space_crusade.movement import steps_left
from rulesets.space_crusade.ship import distance, nearest
from rulesets.space_crusade.terms import DONE, FIGHT, FIRE
from rulesets.space_crusade.units import FIRST_ALIEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rulesets.contract import Action, Thinking
    from rulesets.dice import Dice
    from rulesets.space_crusade.game import View

_BOOST_RANGE = 6


def think(view: "View", level: str, dice: "Dice") -> "Thinking[Action]":
    board, alien, actions = view.board, view.turn.figure, view.actions
    marines = [board.squares[marine] for marine in board.marines()]
    if view.turn.phase == terms.REINFORCING:
        if level == "easy":
            return dice.pick(actions[:-1])
        posts = marines if level == "hard" else view.mission.lairs
        return actions[
            min([(nearest(a.target, posts), at) for at, a in enumerate(actions[:-1])])[1]
        ]
    square = board.squares[alien]
    if board.known[alien] != SEEN and actions[-2] != terms.BOOST:  # it has nothing to attack
        way = yield from routes.route(board, alien, marines, [])
        return routes.next_step(view, way) or DONE
    if level == "easy":
        aimed = [attack for attack in tactics.attacks(view) if attack.target in board.standing]
        worth, attack = 0, tactics.nearest_attack(view, aimed)
    else:
        if actions[-1] == DONE and len(actions) > 1:
            if actions[-2] == terms.BOOST and nearest(square, marines) <= _BOOST_RANGE:
                return terms.BOOST
            if actions[-2] == terms.EXPLODE and _worth_exploding(view, square):
                return terms.EXPLODE
        worth, attack = yield from tactics.best_attack(view)
    if view.turn.phase == terms.BURSTING:
        return attack or DONE
    foes = targets.foes(view, board, alien)
    left, armed = steps_left(view, alien), bool(board.kinds[alien].weapons)
    plan = view.turn.plan(alien)
    if level == "hard" and left and FIGHT in plan:
        near = [foe for foe in foes if distance(square, board.squares[foe]) <= left + 1]
        prey = [foe for foe in near if _melee_worth(view, foe) > worth]
        step = (yield from routes.charge(view, prey)) if prey else None
        if step:
            return step
    if attack:
        return attack
    if not armed and FIGHT in plan and level != "hard":
        blow = tactics.nearest_attack(view, tactics.attacks(view))
        if blow:
            return blow
    has_shot = armed and FIRE not in plan and actions[-1] == DONE
    if not left or has_shot:
        return DONE
    way = yield from routes.route(board, alien, routes.flanks(board, alien, foes), marines)
    if way.steps_from(square) == routes.FAR:  # every place in the fight is taken: wait nearby
        way = yield from routes.route(board, alien, marines, [])
    return routes.next_step(view, way) or DONE


def _melee_worth(view: "View", marine: int) -> int:
    return tactics.worth(view, odds.melee_risks(view, view.board.squares[marine]))


def _worth_exploding(view: "View", square: int) -> bool:
    standing = view.board.standing
    blast = targets.caught(view, view.turn.figure, targets.blast(view.board, square)[1:])
    return sum([1 if standing[hit] < FIRST_ALIEN else -1 for hit in blast]) >= 2
