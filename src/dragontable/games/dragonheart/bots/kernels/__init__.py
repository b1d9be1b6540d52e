"""Everything that is compiled, in one folder because the cache is keyed on that folder's sources.

`tables`, `rules` and `features` are plain Python and import no Numba, so bots that don't search use them too.
"""
