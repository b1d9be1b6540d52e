"""A quick model of the hunt. It has a folder to itself, because a change to any file here compiles it afresh."""
