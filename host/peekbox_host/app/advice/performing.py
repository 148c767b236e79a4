"""The next step of a performance: from the cut, through the entry and any trouble, to the reset."""

from peekbox.decode.engine import AMBIGUOUS
from peekbox.decode.reading import Question
from peekbox.inputs.commands import CLEAR, DONE, RESCUE, TRICK, UNDO
from peekbox.show.pages import PER_PAGE
from peekbox_host.app.advice import afterwards, seeking
from peekbox_host.app.advice.moment import MISHEARD, WRONG, Advice, Moment
from peekbox_host.app.advice.words import capital, hold, how_to_enter, taps

_CLEAR = f"{capital(hold(CLEAR))} to clear it."


def advise(now: Moment) -> Advice:
    audience, reading = now.audience, now.reading
    if not audience.dealt:
        return _between_deals(now)
    if audience.returned:
        return Advice("Each card goes on top of the deck, so go from the last dealt to the first.")
    if audience.uncleared and reading.answers:
        return Advice(f"The box still has the last reading. {_CLEAR}")
    if audience.amazed and not reading.answers:
        return Advice("Put the cards back." if now.trick.deck else "Ask the next spectator.")
    if now.too_few():
        return _recount(now)
    advice = _judged(now) if reading.finished else _entering(now)
    if now.trick.auto and not audience.amazed:
        wanted = len(reading.answers) + (not reading.finished)
        return advice._replace(deal=max(wanted, now.trick.spectators))
    return advice


def _between_deals(now: Moment) -> Advice:
    audience = now.audience
    if marking := afterwards.marking(now):
        return Advice(marking)
    if sought := seeking.advise(now):
        return sought
    if now.reading.answers:
        return Advice(f"The box still has the last reading. {_CLEAR}")
    if audience.spoilt:
        broken = f"The stack is broken at {audience.spoilt} of {len(audience.cards)} cuts."
        return Advice(f"{broken} Restack, or deal and get out of trouble.", mood=WRONG)
    return Advice("The deck is stacked. Cut it as often as you like, then deal.")


def _recount(now: Moment) -> Advice:
    fact = f"Only {len(now.held)} have a card, and this routine is for {now.trick.named}."
    if now.better_routine() is None:
        return Advice(f"{fact} The box has no routine for them, so put the cards back.")
    return Advice(f"{fact} {capital(hold(TRICK))} to change trick.")


def _entering(now: Moment) -> Advice:
    trick, audience = now.trick, now.audience
    if trick.glimpsed:
        bottom = now.card((audience.dealt + audience.cards)[-1])
        return Advice(f"You glimpsed the {bottom.label} on the bottom. On the box, {taps(bottom)}.")
    step = how_to_enter(trick, now.routine.config["input"])
    if len(audience.said) < trick.answers and not trick.auto:
        step += f" When the spectators run out, {hold(DONE)}."
    return Advice(step)


def _judged(now: Moment) -> Advice:
    """For a finished entry. With no question, several candidates are the same cards."""
    reading = now.reading
    if reading.count > len(now.held):
        return Advice(f"The box has more answers than there are cards. {_CLEAR}", mood=WRONG)
    named = now.listed(reading.hand()) if _names_a_hand(now) else ""
    if named == now.listed(now.held[: reading.count]):
        return afterwards.applause(now)
    if misheard := _misheard(now):
        return Advice(f"{capital(hold(UNDO))} to step back.", misheard, MISHEARD)
    heard = f"{named}? “No, that isn’t mine.”" if named else "Nothing fits."
    if reading.uncleared:
        step = f"The box suspects a new group. {capital(hold(CLEAR))}, and enter the answers again."
        return Advice(step, heard if named else "", WRONG)
    if reading.wanted:
        return _card_wanted(now, reading.wanted - 1)
    if reading.question:
        return Advice("Tap 1 for yes, 2 for no.", _fishing(now, reading.question))
    if reading.rescued and not now.trick.deck:
        return Advice(f"{capital(hold(CLEAR))} to clear, and ask again.", heard, WRONG)
    return Advice(f"{capital(hold(RESCUE))} for the way out.", heard, WRONG)


def _card_wanted(now: Moment, place: int) -> Advice:
    card = now.card(now.held[place])
    step = f"Tap {place % PER_PAGE + 1} for them, and then the card."
    return Advice(step, f"You ask spectator {place + 1}, who says: “The {card.label}.”")


def _names_a_hand(now: Moment) -> bool:
    reading = now.reading
    return reading.settled or (
        reading.status == AMBIGUOUS and not (reading.question or reading.wanted)
    )


def _misheard(now: Moment) -> str:
    """The box believes a named card, so no rescue gets past one that was entered wrongly."""
    for place, labels in now.reading.known:
        if now.held[place] not in labels:
            said, entered = now.listed([now.held[place]]), now.listed(labels[:1])
            return f"Spectator {place + 1} has the {said}, and you entered the {entered}."
    return ""


def _fishing(now: Moment, question: Question) -> str:
    trick = now.trick
    if question.trait is None:
        text = f"{trick.labels[question.label]}?"
    else:
        text = trick.traits[question.trait].question
    who = f"Spectator {question.place + 1}, is yours" if trick.deck else "Is yours"
    return f"“{who} {text}” “{'Yes' if question.true_of(now.held[question.place]) else 'No'}.”"
