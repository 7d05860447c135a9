"""An outside bot in a few lines: it builds the best thing that it can, on the best numbers.

quayholm-arena play --bots "exec:python3 greedy_bot.py,dumb,dumb,dumb" --games 20
"""

import json
import random
import sys
from typing import Any

# Other moves are only made when there is none of these.
WISHES = [
    "RejectOffer",
    "EndTrade",
    "EndTurn",
    "TradeBank",
    "BuildRoad",
    "BuyDevcard",
    "BuildTown",
    "BuildCity",
    "RollDice",
]
WISHES += ["PlayDevcard", "ClaimVictory"]
WISHES += ["Recruit", "Activate", "Improve", "PlayProgress"]


def worth(move: Any, pips: dict[tuple[int, int], int]) -> tuple[int, int]:
    """A move is a name, or an object with its name as the one key. A move of the knights is wrapped once more."""
    if isinstance(move, dict):
        move = move.get("Knights", move)
    name = move if isinstance(move, str) else next(iter(move))
    wish = WISHES.index(name) if name in WISHES else -1
    if name not in ("BuildTown", "BuildCity"):
        return wish, 0
    q, r, tip = move[name]
    hexes = [(q, r), (q, r - 1), (q + 1, r - 1)] if tip == "N" else [(q, r), (q - 1, r + 1), (q, r + 1)]
    return wish, sum(pips.get(at, 0) for at in hexes)


def main() -> None:
    start = json.loads(sys.stdin.readline())
    if start["version"] not in (1, 2):
        sys.exit("this bot speaks versions 1 and 2")
    random.seed(start["seed"])
    pips = {tuple(tile["at"]): 6 - abs(7 - tile["chit"]) for tile in start["board"]["tiles"] if "chit" in tile}
    for line in sys.stdin:
        legal = json.loads(line)["legal"]
        random.shuffle(legal)
        print(json.dumps(max(legal, key=lambda move: worth(move, pips))), flush=True)


if __name__ == "__main__":
    main()
