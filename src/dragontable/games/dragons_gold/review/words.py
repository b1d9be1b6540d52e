"""The review of Dragon's Gold in plain English."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dragontable.gamekit.review.report import Review
from dragontable.gamekit.review.terminal import add_row, heading, names, table
from dragontable.games.dragons_gold.review import coaching
from dragontable.games.dragons_gold.review.ledger import (
    Dealing,
    FalseCry,
    Ledger,
    Loot,
    Majority,
    Pocketing,
    Theft,
    Trade,
)


def sections(review: Review) -> Iterator[RenderableType]:
    ledger: Ledger = review.story
    yield from coaching.sections(review)
    yield heading("Loot: what each share came to in the final score")
    yield _loots(review, ledger)
    lists = {
        "Burnt": [_burning(review, loot) for loot in ledger.loots if loot.burnt],
        "Decided by one token": [_majority(review, majority) for majority in ledger.majorities],
        "Thefts, trades and pockets": [f"Move {one.move}: {_dealing(review, one)}." for one in ledger.dealings],
    }
    for title, lines in lists.items():
        if lines:
            yield heading(title)
            yield from map(Text, lines)


def _loots(review: Review, ledger: Ledger) -> Table:
    loots = table(">Move", "Slayer", "Share", ">Points", ">Of loot", ">Of attack")
    for loot in ledger.loots:
        worth, attack = sum(share.worth for share in loot.shares), sum(share.attack for share in loot.shares)
        for place, share in enumerate(loot.shares):
            add_row(
                loots,
                "" if place else loot.move,
                review.seats[share.seat].name,
                "burnt" if loot.burnt and not share.tokens else str(share.tokens).replace("+", " "),
                f"{share.worth:.1f}",
                f"{share.worth / worth:.0%}" if worth else "",
                f"{share.attack / attack:.0%}",
            )
    return loots


def _burning(review: Review, loot: Loot) -> str:
    lost, rescue = f"Move {loot.move}: {loot.burnt} burnt.", loot.rescue
    if not rescue:
        return f"{lost} Nobody made a proposal."
    gains = ", ".join(f"{names(review, [seat])} {gain:+}" for seat, gain in rescue.gains.items())
    changed = review.result and rescue.winners != review.result.winners
    return (
        f"{lost} Proposal {rescue.number}, by {names(review, [rescue.author])}, would have saved it ({gains}), "
        f"but lacked {names(review, rescue.holdouts)}."
        + (f" The game would have gone to {names(review, rescue.winners)}." if changed else "")
    )


def _majority(review: Review, majority: Majority) -> str:
    most = max(majority.counts)
    line = f"{majority.gem.capitalize()}: {names(review, majority.leaders)} held {most}"
    line += f", {names(review, majority.chasers)} {most - 1}." if majority.chasers else "."
    return line + "".join(f" One more would have won {names(review, [seat])} the game." for seat in majority.would_win)


def _dealing(review: Review, dealing: Dealing) -> str:
    name = names(review, [dealing.seat])
    match dealing:
        case Theft(victim=victim, token=token):
            return f"{name} stole 1 {token} from {names(review, [victim])}"
        case Trade(taker=taker, give=give, want=want):
            return f"{name} gave {names(review, [taker])} {give} for {want}"
        case Pocketing(lair=lair, token=token, caught_by=crier):
            fate = "got away with it" if crier is None else f"was caught by {names(review, [crier])}"
            return f"{name} pocketed 1 {token} from lair {lair}, and {fate}"
        case FalseCry(token=token):
            return f'{name} cried "thief!" in vain, and lost 1 {token}'
