"""Deals 10,000 modelled cards past a whole simulated box, in each of four ways.

Every figure comes from the model in peekbox_host.sim.optics, and none from a real sensor.
A session is a fresh light, a calibration through the menu with six random cards, and 50 cards.
"""

import random
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from peekbox.stored.table import MISSED
from peekbox_host.sim import keys
from peekbox_host.sim.optics import Card, Light
from peekbox_host.sim.simulator import Simulator
from support import truth
from support.box import built

SESSION = 50
HARDSHIPS = (
    "dim lamp",
    "lamp fades",
    "lamp changes colour",
    "room brightens",
    "saturation",
    "badly seated",
    "picture in view",
    "hasty",
    "hesitant",
    "several at once",
)
VERDICTS = ("right", "missed", "wrong", "dropped", "twice")
_KINDS = {"colours": ("red", "black"), "backs": ("red", "blue")}


def bundle_for(by):
    if by == "colours":
        return built(input="sensor", answers=12)
    marked = [truth.answer(card) + card for card in truth.UNIVERSAL]
    with tempfile.TemporaryDirectory() as folder:
        deck = Path(folder, "marked.txt")
        deck.write_text("backs: red blue\n" + "\n".join(marked))
        return built(input="sensor", answers=12, by="backs", deck=str(deck))


def draw_card(rng, by, symbol, hard=()):
    ink = _KINDS[by][symbol]
    inks = Counter({ink: rng.uniform(0.05, 0.6) if by == "colours" else rng.uniform(0.35, 0.75)})
    if by == "colours" and rng.random() < 3 / 13:
        # A court card's picture has the same inks whatever its suit, and creeps into the view.
        spill = rng.uniform(0, 0.5) if "picture in view" in hard else abs(rng.gauss(0, 0.03))
        inks[ink] *= 1 - spill
        for other, most in (("red", 0.35), ("black", 0.3), ("blue", 0.15), ("yellow", 0.2)):
            inks[other] += spill * rng.uniform(most / 4, most)
    elif by == "backs" and "picture in view" in hard:  # The white border, that is.
        inks[ink] *= rng.uniform(0.2, 1)
    if "badly seated" in hard:
        return Card(inks, rng.uniform(0.7, 1.1), rng.uniform(0.1, 0.5), rng.uniform(0, 0.04))
    return Card(inks, rng.gauss(1, 0.015), rng.uniform(0.02, 0.15), rng.uniform(0, 0.006))


def draw_light(rng, hard):
    lamp = rng.uniform(200, 1000) if "dim lamp" in hard else rng.uniform(3000, 12000)
    room = rng.uniform(0, 60 if "dim lamp" in hard else 300)
    return Light(lamp, rng.randrange(3000, 6001, 100), room, rng.randrange(2700, 6501, 100))


def drifted(rng, light, hard):
    """The light of the show, given that of the calibration."""
    lamp = light.lamp_lux * rng.uniform(0.98, 1.02)
    kelvin = light.lamp_kelvin + rng.randrange(-20, 21, 10)
    room = light.room_lux * rng.uniform(0.5, 1.5)
    room_kelvin = light.room_kelvin
    if "lamp fades" in hard:
        lamp *= rng.uniform(0.5, 0.95)
    if "saturation" in hard:
        lamp *= rng.uniform(1.2, 6)
    if "lamp changes colour" in hard:
        kelvin += rng.randrange(-800, 801, 50)
    if "room brightens" in hard:
        room, room_kelvin = light.lamp_lux * rng.uniform(0.03, 0.12), rng.choice((2200, 2700, 6500))
    return replace(light, lamp_lux=lamp, lamp_kelvin=kelvin, room_lux=room, room_kelvin=room_kelvin)


def draw_path(rng, hard):
    """Steps of (ms taken, depth reached), ending with the gap before the next card."""
    slide, rest, gap = rng.uniform(40, 200), rng.uniform(200, 700), rng.uniform(120, 400)
    if "hasty" in hard:
        slide, rest, gap = rng.uniform(20, 60), rng.uniform(20, 150), rng.uniform(50, 120)
    arrive, leave = [(slide, 2)], [(slide, 0)]
    if "hesitant" in hard:
        depth = rng.uniform(0.2, 1.8)
        pause = [(slide / 2, depth), (rng.uniform(50, 700), depth + rng.uniform(-0.03, 0.03))]
        (arrive if rng.random() < 0.5 else leave)[:0] = pause
    return [*arrive, (rest, 2), *leave, (gap, 0)]


def session(bundle, by, seed, hardship=None):
    rng = random.Random(f"{by} {hardship} {seed}")
    hard = rng.sample(HARDSHIPS[:-1], 3) if hardship == "several at once" else [hardship]
    box = Simulator(bundle, seed=seed, calibrated=False)
    scene = box.sensor.scene
    scene.light = draw_light(rng, hard)
    tally = Counter()
    while not box.port.record:
        if tally["refused"] == 3:  # The owner would give up, so no card is read at all.
            return tally + Counter(unread=SESSION)
        keys.perform(box, "menu 2 3")
        cards = [draw_card(rng, by, at // 3) for at in range(6)]
        box.show_cards(cards, draw_card(rng, by, 0)._replace(inks={}))
        tally["refused"] += not box.port.record
    scene.light = drifted(rng, scene.light, hard)
    box.power_on().advance(500)
    for _ in range(SESSION):
        if len(box.reading.answers) > 8:
            keys.perform(box, "hold:6")
        symbol, before = rng.randrange(2), len(box.reading.answers)
        start = ms = box.clock.micros / 1000
        path = [(ms, 0)] + [(ms := ms + taken, depth) for taken, depth in draw_path(rng, hard)]
        scene.move(draw_card(rng, by, symbol, hard), *path)
        box.advance(ms - start)
        entered = box.reading.answers[before:]
        if len(entered) != 1:
            tally["twice" if entered else "dropped"] += 1
        else:
            tally[{symbol: "right", MISSED: "missed"}.get(entered[0], "wrong")] += 1
    assert "last_error" not in box.supervisor.parts.settings.values
    return tally


def measure(by, cards, hardship=None, first_seed=0):
    bundle = bundle_for(by)
    seeds = range(first_seed, first_seed + cards // SESSION)
    return sum((session(bundle, by, seed, hardship) for seed in seeds), Counter())


def _row(name, tally):
    figures = (tally[key] for key in (*VERDICTS, "unread", "refused"))
    print(f"{name:28}" + "".join(f"{figure:9}" for figure in figures), flush=True)


def main(cards=10_000, first_seed=0):
    print("Colour sensor, from a model. Targets: none wrong; in ordinary conditions, under 2%")
    print("missed and none dropped or counted twice. Refused counts calibrations; three in a row")
    print("leave a session's cards unread.")
    print(" " * 28 + "".join(f"{key:>9}" for key in (*VERDICTS, "unread", "refused")))
    met = True
    for by, name in (("colours", "faces"), ("backs", "backs")):
        usual = measure(by, cards, None, first_seed)
        _row(f"{name}, ordinary", usual)
        hard = Counter()
        for hardship in HARDSHIPS:
            tally = measure(by, cards // len(HARDSHIPS), hardship, first_seed)
            _row(f"  {hardship}", tally)
            hard += tally
        _row(f"{name}, hard", hard)
        met &= usual["right"] + usual["missed"] == cards and usual["missed"] < cards / 50
        met &= not hard["wrong"]
    return met
