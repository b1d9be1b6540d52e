"""Dragon's Gold, by Bruno Faidutti."""

from dragontable.core.rules import Calculator, Rules
from dragontable.games.dragons_gold.rules import (
    deal,
    events,
    notation,
    observation,
    options,
    phrases,
    scoring,
    story,
    view,
    worlds,
)

RULES = Rules(
    name="dragons-gold",
    title="Dragon's Gold",
    version=1,
    players=range(3, 7),
    default_players=4,
    options_type=options.GoldOptions,
    view_type=view.GoldView,
    secrets_type=view.GoldSecrets,
    event_type=events.Event,
    read_options=options.read_options,
    deal=deal.shuffle,
    read_deal=deal.read_deal,
    parse_move=notation.parse_move,
    parse_chance=notation.parse_chance,
    observation=observation.Observation,
    sample_world=worlds.sample_world,
    tell=story.tell,
    score_sheet=story.score_sheet,
    file_options=frozenset({"dragons"}),
    phrases=phrases.PHRASES,
    calculator=Calculator(scoring.Holdings, scoring.Tally, scoring.tally),
)
