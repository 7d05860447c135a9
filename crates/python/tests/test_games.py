"""Games, series and batches."""

import doctest
import json
import pickle
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import quayholm


def midgame(**options):
    game = quayholm.Game(seed=3, **options)
    while game.turn < 40:
        game.play(game.advised_move("casual"))
    return game


def test_the_packages_own_example_holds():
    assert doctest.testmod(quayholm) == (0, 4)


@pytest.mark.parametrize("options", [{}, {"expansion": "knights", "trades": True}])
def test_dealing_the_hidden_cards_again_changes_no_observation(options):
    view = midgame(**options).view(0)
    others = [view.sample(seed) for seed in range(20)]
    assert all(np.array_equal(other.view(0).observation(), view.observation()) for other in others)
    assert len({other.record() for other in others}) == 20


def test_a_clone_goes_its_own_way_and_chance_has_odds():
    game = midgame()
    clone, before = game.clone(), game.record()
    clone.play("RollDice", stop_at_chance=True)
    assert clone.seat is None and not clone.over
    outcomes = pickle.loads(pickle.dumps(clone)).outcomes()
    assert sum(odds for outcome, odds in outcomes if sum(outcome["Dice"]) == 7) == pytest.approx(1 / 6)
    clone.resolve({"Dice": (2, 3)})
    assert list(clone.view().state()["position"]["flow"]["dice"]) == [2, 3]
    assert game.record() == before


def test_moves_and_actions_translate_both_ways():
    game = quayholm.Game(seed=1)
    while game.legal_moves() == ["RollDice"]:
        game.play("RollDice")
    corner = game.rules.geometry()["corners"][17]
    action = game.rules.actions["town"].start + 17
    assert game.actions_of({"BuildTown": corner}) == [action]
    assert game.move_of([action]) == {"BuildTown": corner}
    seat = game.seat
    game.step(action)
    towns = game.rules.observations["towns"]
    assert towns.of(game.view(seat).observation())[0, 17] == 1
    assert towns.of(game.view((seat + 1) % 4).observation())[3, 17] == 1


@pytest.mark.parametrize("name", quayholm.MAPS)
def test_the_picture_has_every_hex_and_building(name):
    seats = {"classic-large": 5, "wide-waters": 5, "head-to-head": 2}.get(name, 4)
    game = midgame(map=name, seats=seats, expansion="knights")
    shapes = ElementTree.fromstring(game._repr_svg_()).findall("{http://www.w3.org/2000/svg}polygon")
    seen = game.view(0).observation()
    buildings = sum(game.rules.observations[kind].of(seen).sum() for kind in ("towns", "cities"))
    assert len(shapes) == len(game.rules.geometry()["hexes"]) + buildings


def test_a_function_plays_a_series_whose_records_are_saved(tmp_path):
    def first_move(view):
        return view.legal_moves()[0]

    def last_action(view):
        return view.legal_actions()[-1]

    results = quayholm.play([first_move, "expert", last_action], games=6, save_dir=tmp_path)
    assert (results.names, results.wins) == (["first_move", "expert", "last_action"], [0, 6, 0])
    assert results.intervals[1] == pytest.approx((0.6097, 1), abs=1e-4)
    assert [len(json.loads(file.read_text())["players"]) for file in tmp_path.iterdir()] == [3] * 6


def test_self_play_gives_legal_examples_on_any_number_of_threads():
    one, other = (quayholm.self_play(["casual"] * 3, games=5, threads=threads) for threads in (1, 3))
    assert all(np.array_equal(array, vars(other)[name]) for name, array in vars(one).items())
    assert one.masks[np.arange(len(one.actions)), one.actions].all()
    assert [len(set(one.seats[one.won & (one.games == game)])) for game in range(5)] == [1] * 5


def test_a_batch_deals_again_in_the_step_that_ends_a_game():
    envs = quayholm.VecEnv(4)
    envs.reset(seed=1)
    terminated = np.zeros(4, bool)
    while not terminated.any():
        _, rewards, terminated, _, info = envs.step(envs.advice("expert"))
    game = terminated.argmax()
    assert (rewards[game], info["final_info"]["winner"][game], info["points"][game, 0]) == (1, 0, 0)
    assert envs.rules.observations["points"].of(info["final_obs"][game])[0] >= 10


def test_a_refused_step_changes_no_game():
    envs = quayholm.VecEnv(2)
    envs.reset(seed=1)
    before = envs.game(0).record()
    with pytest.raises(ValueError, match=r"game 1: action 0 \(roll 0\) is not legal"):
        envs.step([envs.advice("smart")[0], 0])
    assert envs.game(0).record() == before


def test_numpy_numbers_serve_as_options():
    game = quayholm.Game(seed=np.int64(1), seats=np.int64(3), house_rules={"target": np.uint8(7)})
    assert (game.rules.seats, game.view().state()["position"]["options"]["target"]) == (3, 7)


def test_a_map_file_travels_with_a_pickle(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_bytes((Path(__file__).parents[3] / "tests/frozen/map-v1.toml").read_bytes())
    game = quayholm.Game(seed=1, map=file, seats=3)
    pickled = pickle.dumps(game)
    file.unlink()
    assert pickle.loads(pickled).record() == game.record()


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: quayholm.Game(map="atlantis"), ValueError, "atlantis.*classic"),
        (lambda: quayholm.Game(seats=9), ValueError, "seats 2 to 4"),
        (lambda: quayholm.Game(seat=2), TypeError, "no option seat"),
        (lambda: quayholm.Game(seed=-1), ValueError, "seed"),
        (lambda: quayholm.Game(trades="yes"), ValueError, "trades"),
        (lambda: quayholm.Game(expansion="pirates"), ValueError, "pirates.*knights"),
        (lambda: quayholm.Game(house_rules={"tarjet": 8}), ValueError, "tarjet"),
        (lambda: quayholm.Game().step(9999), ValueError, "9999 is not one of"),
        (lambda: quayholm.Game().play("EndTurn"), ValueError, "illegal: Roll"),
        (lambda: quayholm.Game().play("Dance"), ValueError, "no move.*Dance"),
        (lambda: quayholm.Game().play({"BuildTown": (40, 40, "N")}), ValueError, "not on the board"),
        (lambda: quayholm.Game().view(4), ValueError, "no seat 4"),
        (lambda: quayholm.GameEnv("genius"), ValueError, "genius.*master"),
        (lambda: quayholm.GameEnv(["dumb"], seats=4), ValueError, "4 seats, and players for 2"),
        (lambda: quayholm.VecEnv(2).step([1]), ValueError, r"2 integers.*\(1,\)"),
        (lambda: quayholm.VecEnv(2).step([0.5, 1]), ValueError, "float64"),
    ],
)
def test_a_mistake_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()


@pytest.mark.parametrize("work", ["play", "self_play"])
def test_ctrl_c_ends_long_work(work):
    script = f"import quayholm; print(flush=True); quayholm.{work}(['casual'] * 4, games=10**6)"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            child.wait(1)
        child.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in child.communicate()[1]
