"""An observation as plain text, with all that a newcomer or a language model needs to choose a move."""

from collections.abc import Iterable, Iterator

from dragontable.core.seats import LETTERS, SEATS, Seat, list_seats
from dragontable.games.dragons_gold.rules.market import MAX_OFFERS
from dragontable.games.dragons_gold.rules.moves import Divide, Offer, Propose
from dragontable.games.dragons_gold.rules.notation import FORMS
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.scoring import (
    DIAMOND_POINTS,
    GOLD_POINTS,
    MAJORITY_POINTS,
    SET_POINTS,
    result,
)
from dragontable.games.dragons_gold.rules.story import tell
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens
from dragontable.games.dragons_gold.rules.view import (
    Belongings,
    GoldSeat,
    GoldView,
    KillView,
    LairView,
    MarketView,
    ObservationData,
)

_LINES_RETOLD = 20

_HUNT = """\
DRAGON'S GOLD, a game of bargaining. The highest score when no dragon is left wins.
On your turn, send one ready adventurer to a dragon: knight4 (attack 4), knight3 (3), thief (2) or wizard (1).
When the attack on a dragon reaches its strength it falls, and its shown and hidden treasure is the loot of its slayers.
Then each thief there may rob another slayer of a random token, or of a chosen one if its own wizard is there too.
The adventurers go home to rest, and are ready again when their seat has no ready one left.
Once a game there is a market, in which all may trade tokens until everyone is done or time runs out."""
_DIVISIONS = {
    "negotiate": "Slayers must all back one split of the whole loot before time runs out, or nobody gets any of it.",
    "choose": "The slayer with the least attack splits the loot into piles, and the slayers pick, most attack first.",
}
_WIZARDS = {
    "off": "If exactly one wizard is among the slayers, its seat takes all red tokens before the loot is divided.",
    "on": "A seat with its wizard at a kill draws a magic card for each red token in its share. "
    "Cards are cast on your turn, before you attack. One card lets its holder pocket shown tokens unannounced.",
}
SPELLS = {
    "hand": "before anyone's attack, pocket a shown token; it is yours unless someone cries at that lair in a round",
    "ring": "in secret, name a lair and two other seats: if both slay that dragon, they swap shares",
    "powder": "two dragons change lairs with their treasure, and the adventurers stay",
    "stone": "works by itself when a thief names you: you choose the token that they get",
    "blade": "the next adventurer that you send this turn has +2 attack",
    "boots": "attack twice this turn",
    "draught": "your resting adventurers become ready",
    "teleport": "move one of your adventurers from the first lair to the second",
    "fear": "send a rival's adventurer from a lair home to rest",
    "scale": "the dragon in a lair gets +2 strength",
    "ball": "look behind a seat's screen",
    "horn": "add three tokens from the bag to a lair",
}
MEANINGS = {
    "attack": "sends your knight4 to lair 3",
    "propose": "proposes and backs a split, which must name every slayer and hand out every token",
    "accept": "backs proposal 7, or takes offer 7",
    "retract": "takes your backing away",
    "divide": "makes piles of the whole loot, one for each slayer, with spaces between them",
    "pick": "takes pile 2",
    "rob": "robs seat C",
    "spare": "robs nobody",
    "take": "steals that token",
    "give": "hands that token to the thief",
    "offer": "offers tokens that you hold to seat C, or with 'all' in place of C to everyone",
    "withdraw": "removes your offer 7",
    "show": "shows your screen to everyone",
    "done": "says that the market may close; you can still trade",
    "cast": "casts a card at its lairs, seats or adventurer",
    "pocket": "secretly takes a gold from lair 2",
    "cry": "says that a token was pocketed from lair 2; if none was, you lose a random token",
}
_WAITING = {
    Stage.ATTACK: "to attack",
    Stage.NEGOTIATE: "to agree on the loot, against the clock",
    Stage.DIVIDE: "to divide the loot",
    Stage.PICK: "to pick a pile",
    Stage.ROB: "to rob or spare",
    Stage.TAKE: "to choose a token to steal",
    Stage.GIVE: "to choose a token for the thief",
    Stage.MARKET: "to finish trading, against the clock",
}


def describe(observation: ObservationData) -> str:
    """The rules in force, the position, the latest events, the notation and the legal moves."""
    told = [line.strip() for event in observation.history if (line := tell(event, LETTERS))]
    lately = "\n".join(["LATELY", *told[-_LINES_RETOLD:]])
    return "\n\n".join([_rules(observation.view), describe_position(observation), lately, *_moves(observation)])


def describe_position(observation: ObservationData) -> str:
    view, seat = observation.view, observation.seat
    who = "You are watching." if seat is None else f"You are seat {seat.letter} of {len(view.seats)}."
    market = "" if view.market_in is None else f" The market opens after {view.market_in} more are dealt."
    return "\n".join(
        [
            "POSITION",
            f"{who} {_waiting(view)}",
            f"Left to come: {view.bag_size} tokens and {view.dragons_left} dragons.{market}",
            *map(_lair, view.lairs),
            *(_seat(view, other, shown) for other, shown in zip(SEATS, view.seats, strict=False)),
            *(_own(view.own) if view.own else ()),
            *([f"Discarded cards: {_list(view.discards)}"] if view.discards else ()),
            *(_kill(view.kill) if view.kill else ()),
            *(_market(view.market) if view.market else ()),
        ]
    )


def _rules(view: GoldView) -> str:
    options = view.options
    most = MAJORITY_POINTS[options.scoring][len(view.seats)]
    scoring = (
        f"Points: silver 1, red 1, gold {GOLD_POINTS}, black {DIAMOND_POINTS[options.scoring]}, "
        f"and {most} for having the most of each gem (blue, green, purple, yellow, white)"
    )
    if options.scoring == "basic":
        scoring += ", ties included."
    else:
        scoring += (
            f"; half if two tie, nothing if more do. Each set of all five gems is {SET_POINTS}. "
            "The holder of black scores nothing for gems or sets."
        )
    return "\n".join([_HUNT, _DIVISIONS[options.division], _WIZARDS[options.magic], scoring])


def _list(items: Iterable[str]) -> str:
    return ", ".join(items) or "none"


def _waiting(view: GoldView) -> str:
    if view.sheets:
        return f"The game is over, and won by {list_seats(result(view.sheets).winners)}."
    if view.stage is None or not view.to_act:
        return "Chance is to move."
    text = f"It is {view.turn.letter}'s turn. Waiting for {list_seats(view.to_act)} {_WAITING[view.stage]}."
    text += f" {view.attacks_left} attacks are left this turn." * (view.attacks_left > 1)
    return text + f" The next attack has +{view.attack_bonus}." * bool(view.attack_bonus)


def _lair(lair: LairView) -> str:
    if not lair.dragon:
        return f"Lair {lair.number}: empty"
    attackers = _list(f"{each.seat.letter}'s {each.adventurer} ({each.attack})" for each in lair.attackers)
    if not lair.strength_left:
        return f"Lair {lair.number}: slain by {attackers}"
    return (
        f"Lair {lair.number}: strength {lair.strength}, {lair.strength_left} left; "
        f"treasure {lair.treasure} and {lair.dragon.hidden} hidden; attackers: {attackers}"
    )


def _seat(view: GoldView, seat: Seat, shown: GoldSeat) -> str:
    if view.sheets:
        return f"Seat {seat.letter}: {view.sheets[seat].total} points for {view.sheets[seat].screen}"
    text = (
        f"Seat {seat.letter}: ready: {_list(shown.ready)}; resting: {_list(shown.resting)}; seen to take {shown.seen}"
    )
    if shown.unseen_gains or shown.unseen_losses:
        text += f", and unseen to gain {shown.unseen_gains} and lose {shown.unseen_losses}"
    return text + f"; magic cards: {shown.spell_count}" * (view.options.magic == "on")


def _own(own: Belongings) -> Iterator[str]:
    yield f"Behind your screen: {own.screen}"
    for spell in own.spells:
        yield f"Your card '{spell}': {SPELLS[spell]}"
    for ring in own.rings:
        yield f"Your secret ring is on lair {ring.lair}, for {list_seats(ring.seats)}"
    if own.sleeve:
        yield f"Up your sleeve: {own.sleeve.token}, until {list_seats(own.sleeve.waiting_for)} have had a turn"


def _kill(kill: KillView) -> Iterator[str]:
    yield f"Slayers at lair {kill.lair}, most attack first: {list_seats(kill.slayers)}"
    if kill.loot:
        yield f"Loot: {kill.loot}"
    for proposal in kill.proposals:
        shares = str(Propose(proposal.shares)).removeprefix("propose ")
        backers = list_seats(proposal.backers) or "nobody"
        yield f"Proposal {proposal.number} by {proposal.author.letter}: {shares}; backed by {backers}"
    pickers = {pile: f", picked by {seat.letter}" for seat, pile in kill.picks.items()}
    for number, pile in enumerate(kill.piles, 1):
        yield f"Pile {number}: {pile}{pickers.get(number, '')}"
    if kill.victim is not None:
        screen = "" if kill.victim_screen is None else f", who holds {kill.victim_screen}"
        yield f"{kill.thieves[0].letter}'s thief is robbing {kill.victim.letter}{screen}"


def _market(market: MarketView) -> Iterator[str]:
    for offer in market.offers:
        to = "all" if offer.to is None else offer.to.letter
        yield f"Offer {offer.number}: {offer.author.letter} gives {offer.give} and wants {offer.want}, from {to}"
    yield f"Done trading: {list_seats(market.done) or 'nobody'}"


def _moves(observation: ObservationData) -> list[str]:
    listed, example = list(map(str, observation.legal_moves)), _open_ended(observation)
    if not listed and not example:
        return []
    verbs = {move.split()[0] for move in [*listed, *([str(example)] if example else [])]}
    notation = [f"'{form}' {MEANINGS[verb]}." for verb, form in FORMS.items() if verb in verbs]
    lines = ["YOUR MOVE"]
    if listed:
        lines += ["Answer with exactly one of these lines:", *listed]
    if example:
        notation.append("Tokens are written like 2gold+1blue, and no tokens as none.")
        lines += [f"{'Or answer' if listed else 'Answer'} with one line of your own, in the form of:", str(example)]
    view = observation.view
    if view.stage in (Stage.NEGOTIATE, Stage.MARKET) or observation.seat not in view.to_act:
        lines.append("You may also make no move for now.")
    return ["\n".join(["NOTATION", *notation]), "\n".join(lines)]


def _open_ended(observation: ObservationData) -> Propose | Divide | Offer | None:
    """A legal example of the move that the seat may make up itself."""
    view, seat = observation.view, observation.seat
    if view.kill and view.kill.loot and seat in view.to_act and view.stage is not Stage.PICK:
        loot, slayers = list(view.kill.loot), view.kill.slayers
        parts = tuple(Tokens.of(*loot[place :: len(slayers)]) for place in range(len(slayers)))
        return Divide(parts) if view.stage is Stage.DIVIDE else Propose(dict(zip(slayers, parts, strict=True)))
    if view.own and can_offer(observation):
        return Offer(None, Tokens.of(view.own.screen.kinds()[0]), Tokens.of(Token.WHITE))
    return None


def can_offer(observation: ObservationData) -> bool:
    market, own = observation.view.market, observation.view.own
    if not market or not own or not own.screen:
        return False
    return sum(offer.author == observation.seat for offer in market.offers) < MAX_OFFERS
