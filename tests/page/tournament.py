"""What the page's rules for a tournament repeat."""

from types import SimpleNamespace

from dragontable.table.forfeits import timeout_limit


def cases():
    setups = {pace: SimpleNamespace(is_strict=True, settings=SimpleNamespace(pace=pace)) for pace in ("live", "slow")}
    return {"timeouts": {pace: timeout_limit(setup) for pace, setup in setups.items()}}
