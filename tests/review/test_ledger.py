import pytest

from dragontable.games.dragons_gold.review.ledger import FalseCry, Pocketing, Theft, Trade, read_ledger
from dragontable.games.dragons_gold.rules import scoring
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.tokens import Tokens
from tests.gold_positions import A, B, C
from tests.review.records import SAMPLES, gold, opened, sample

DRAGONS = "7/3/1 20/1/0 20/1/0 20/1/0"
BAG = "gold blue blue silver silver silver red"
KILL = ("A attack 1 knight4", "B attack 1 knight3")


def ledger(*moves, dragons=DRAGONS, bag=BAG):
    return read_ledger(opened(gold(dragons, bag, *moves)))


def shares(loot):
    return [(share.seat, share.attack, str(share.tokens), share.worth) for share in loot.shares]


def test_a_gem_is_worth_its_part_of_the_majority_that_it_won():
    (loot,) = ledger(*KILL, "A propose A=gold+red B=2blue", "B accept 1").loots
    assert shares(loot) == [(A, 4, "1gold+1red", 4), (B, 3, "2blue", 15)]


def test_a_gem_that_won_no_majority_is_worth_nothing():
    (loot,) = ledger(*KILL, "A propose A=blue B=2blue+red", "B accept 1", bag="blue " + BAG.removeprefix("gold")).loots
    assert shares(loot) == [(A, 4, "1blue", 0), (B, 3, "1red+2blue", 16)]


def test_a_lone_wizard_s_reds_count_in_its_share_even_when_the_rest_burns():
    (loot,) = ledger(*KILL, "C attack 1 wizard", "clock expire", dragons="8" + DRAGONS[1:]).loots
    assert shares(loot) == [(A, 4, "none", 0), (B, 3, "none", 0), (C, 1, "1red", 1)]
    assert (str(loot.burnt), loot.rescue) == ("1gold+2blue", None)


def test_the_rescue_is_the_standing_proposal_that_lacked_the_fewest():
    talks = "A propose A=gold B=blue C=blue", "C accept 1", "B propose A=none B=gold+2blue C=none", "clock expire"
    rescue = ledger(*KILL, "C attack 1 wizard", *talks, dragons="8" + DRAGONS[1:]).loots[0].rescue
    assert (rescue.number, rescue.move, rescue.author, rescue.holdouts) == (1, 4, A, (B,))
    assert rescue.gains == {A: 3, B: 15, C: 15}


def test_a_replaced_proposal_could_not_have_saved_the_loot():
    talks = "A propose A=gold+red B=2blue", "A propose A=gold+2blue B=red", "A retract", "clock expire"
    rescue = ledger(*KILL, *talks).loots[0].rescue
    assert (rescue.number, rescue.holdouts) == (2, (A, B))


def test_a_majority_held_by_one_token_names_its_leader_and_chaser():
    bag = "blue blue blue silver silver silver gold"
    (majority,) = ledger(*KILL, "A propose A=blue+gold B=2blue", "B accept 1", bag=bag).majorities
    assert (majority.gem, majority.counts, majority.points) == ("blue", (1, 2, 0), (0, 15, 0))
    assert (majority.leaders, majority.chasers) == ((B,), (A,))


@pytest.mark.parametrize("is_finished", [True, False])
def test_only_a_finished_game_says_who_would_have_won(is_finished):
    deal = {"dragons": "7/3/1 1/0/0 1/0/0 1/0/0", "bag": "blue blue blue gold"}
    end = ("C attack 2 knight4", "A attack 3 knight3", "B attack 4 knight4") * is_finished
    proposal = "A propose A=blue+gold B=2blue"
    (majority,) = ledger(*KILL, proposal, "B accept 1", *end, **deal).majorities
    rescue = ledger(*KILL, proposal, "clock expire", *end, **deal).loots[0].rescue
    assert (majority.would_win, rescue.winners) == (((A,), (B,)) if is_finished else ((), ()))


def test_a_majority_held_by_two_is_no_close_thing():
    assert ledger(*KILL, "A propose A=gold+red B=2blue", "B accept 1").majorities == ()


def test_a_blind_theft_is_revealed():
    moves = "A attack 1 knight4", "B attack 1 thief", "A propose A=gold+red B=2blue", "B accept 1", "B rob A"
    assert ledger(*moves, "chance take gold", dragons="6" + DRAGONS[1:]).dealings == (Theft(5, B, A, "gold"),)


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("dragons-gold-*.txt")))
def test_the_ledger_of_a_whole_game_accounts_for_every_screen(name):
    game = opened(sample(name))
    book = read_ledger(game)
    screens = [Tokens()] * game.players
    for share in (share for loot in book.loots for share in loot.shares):
        screens[share.seat] += share.tokens
    for dealing in book.dealings:
        match dealing:
            case Theft(_, seat, victim, token):
                screens[seat] += Tokens.of(token)
                screens[victim] -= Tokens.of(token)
            case Trade(_, seat, taker, give, want):
                screens[seat] += want - give
                screens[taker] += give - want
            case Pocketing(_, seat, _, token, None):
                screens[seat] += Tokens.of(token)
            case FalseCry(_, seat, token):
                screens[seat] -= Tokens.of(token)
    assert scoring.result(scoring.score(screens, game.deal.options.scoring)) == game.result


def test_a_pocketed_token_is_revealed_with_whoever_caught_it():
    spells = " ".join(sorted(SPELL_DECK, key=lambda spell: spell != "hand"))
    moves = *KILL, "A propose A=gold+red B=2blue", "B accept 1", "A pocket 2 silver", "B cry 2", "A cry 3"
    record = gold("7/3/1 20/2/0 20/1/0 20/1/0", "gold blue blue silver silver silver silver red", *moves)
    book = read_ledger(opened(record.replace("magic: off", f"magic: on\nspells: {spells}") + "chance lose gold"))
    assert book.dealings == (Pocketing(5, A, 2, "silver", caught_by=B), FalseCry(7, A, "gold"))
