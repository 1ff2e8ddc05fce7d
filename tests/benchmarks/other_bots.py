"""The opponent and the partners in `strength.py`: a script that runs in another revision's folder, on its `game`.

It reads a question on each line, and writes the named bot's action and the seconds that it took.
"""

import json
import signal
import sys
from pathlib import Path
from time import process_time

import game
from game.bots.arena import Entrant
from game.engine import read_record
from game.engine.actions import NO_PAIR
from game.engine.view import view_of


def main():
    if Path(game.__file__).resolve().parents[1] != Path.cwd():
        sys.exit(f"{Path.cwd()} is not a checkout of the game")
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly when a run is stopped
    for line in sys.stdin:
        question = json.loads(line)
        if question["deal"]:
            hand = read_record(question["deal"])
        for action in question["actions"][len(hand.turns) :]:
            hand.act(action)
        while not question["is_pair"] and (asked := hand.pair.to_ask()):
            hand.apply(asked[0], NO_PAIR)  # a record leaves out a pair that was declined
        view, started = view_of(hand, question["seat"]), process_time()
        action = Entrant.parse(question["bot"]).decide(view, question["seed"])
        print(action, process_time() - started, flush=True)


if __name__ == "__main__":
    main()
