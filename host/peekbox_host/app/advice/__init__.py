"""Says what the box needs now, and whether it is right.

It goes by the firmware's own scene, dialog and reading, and by what is really so at the table.
"""

from peekbox.show.scene import Show
from peekbox_host.app.advice import interruptions, performing
from peekbox_host.app.advice.moment import Advice, Moment
from peekbox_host.app.advice.words import hold
from peekbox_host.app.audience import Audience
from peekbox_host.sim.simulator import Simulator


def advise(simulator: Simulator, audience: Audience | None) -> Advice:
    """With no audience, there is only what the box needs before it will get on with the trick."""
    scene, view = simulator.box.scene, simulator.box.view
    if not isinstance(scene, Show):
        return Advice(interruptions.backstage(scene))
    if view.locked:
        return Advice(interruptions.LOCKED)
    now = Moment(simulator, scene, audience)
    advice = interruptions.dialog(now) or (performing.advise(now) if now.watched else Advice(""))
    if view.dark and simulator.panel:
        unlit = f"The screen is dark: {hold('blank')} to light it."
        return advice._replace(step=f"{advice.step} {unlit}".strip())
    return advice
