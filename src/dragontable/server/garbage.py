"""When Python's collector makes a full pass, which stops every table for as long as it takes.

Tables and sockets leave no reference cycles behind, so the pass is only a guard against what else may.
"""

import gc
import sys
from time import perf_counter

from dragontable.runtime.runner import Context
from dragontable.server.metrics import Metrics

CHECK_SECONDS = 300
_NEVER = 2**31 - 1


def take_charge() -> None:
    """Call it when the server has started. Young objects are still collected as usual."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 2, _NEVER)


class Collector:
    def __init__(self, context: Context, metrics: Metrics) -> None:
        self._context, self._metrics = context, metrics
        self._blocks, self._moves = sys.getallocatedblocks(), 0

    async def check(self) -> None:
        """Makes a pass if memory has doubled since the last one, or if nobody is playing."""
        is_quiet, self._moves = self._moves == self._context.moves_made, self._context.moves_made
        if is_quiet or sys.getallocatedblocks() > 2 * self._blocks:
            began = perf_counter()
            gc.collect()
            self._metrics.collection_seconds.observe(perf_counter() - began)
            self._blocks = sys.getallocatedblocks()
