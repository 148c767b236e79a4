"""How many fishing questions the box asks, counted through its buttons. It has no target."""

from statistics import mean

from support import truth
from support.box import box, play
from support.fishing import fish


def _asked(prop, hand, colours, then=""):
    play(prop, f"hold:6 {truth.six_keys(colours)} hold:1 {then}")
    asked = fish(prop, hand)
    return asked, prop.result()["candidates"][0]["cards"] == hand


def main():
    mnemonica, universal = box(deck="mnemonica"), box()
    hands = [truth.deal(truth.MNEMONICA, top) for top in range(52)]
    fished = [_asked(mnemonica, hand, truth.answers(hand)) for hand in hands]
    hands = [truth.deal(truth.UNIVERSAL, top) for top in range(52)]
    rescued = [
        _asked(universal, hand, truth.slipped(truth.answers(hand), at), "hold:5")
        for hand in hands
        for at in range(6)
    ]
    for name, runs in (("Mnemonica, six colours", fished), ("rescue of one slip", rescued)):
        asked, right = zip(*runs, strict=True)
        print(
            f"{name}: {sum(right)} of {len(runs)} right; mean {mean(asked):.2f}, worst {max(asked)}"
        )
    return all(right for _, right in fished + rescued)
