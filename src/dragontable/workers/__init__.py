"""Where work runs: worker processes for bots, reviews and the arena, threads, and Dask clusters."""
