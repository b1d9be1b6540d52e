from dragontable import read_record
from dragontable.arena.plan import Plan


class WrittenPlan(Plan, frozen=True, kw_only=True):
    """Plays a deal that is written out. It has a module to itself, for the worker to import."""

    record: str

    def start(self, fixture):
        return read_record(self.record, seed=0)
