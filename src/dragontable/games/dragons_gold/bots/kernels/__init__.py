"""Everything that is compiled, in one folder because the cache is keyed on that folder's sources.

`model` and `layout` are plain Python and import no Numba, so the bots that don't search use them too.
"""
