"""The quick phrases. They travel as these codes, and each reader sees them in their own language."""

from dragontable.games.dragons_gold.rules.tokens import KINDS

PHRASES = frozenset(
    {
        *(f"want:{token}" for token in KINDS),  # I want the blue.
        *(f"yours:{token}" for token in KINDS),  # You can have the blue.
        "fair",  # That's fair.
        "by_attack",  # Let's split by attack.
        "did_most",  # I did most of the work.
        "need_more",  # I need more than that.
        "too_greedy",  # Too greedy.
        "leader",  # Don't feed the leader.
        "meet_halfway",  # Let's meet halfway.
        "last_offer",  # Last offer.
        "hurry",  # Time is running out.
        "deal",  # Deal!
        "no",  # No way.
        "thanks",  # Thanks!
    }
)
