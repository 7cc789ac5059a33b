"""bouts.py GAME OPTIONS_JSON SEATS SEED LIMIT: computers play, saving and loading as they go."""

import json
import sys

from rulesets.bout import drain, load_bout, new_bout

name, options, seats, seed, limit = sys.argv[1:]
bout = new_bout(name, json.loads(options), seats.split(","), int(seed))
for number in range(int(limit)):
    result = bout.game.result()
    if result:
        print(result.winners, sorted(result.figures.items()))
        break
    action = drain(bout.think())
    print(bout.game.turn(), action, [event.kind for event in bout.game.apply(action)])
    if number % 25 == 0:
        bout = load_bout(name, json.loads(json.dumps(bout.save())))
