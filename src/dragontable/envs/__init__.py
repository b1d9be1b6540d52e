"""The games for PettingZoo and OpenSpiel. Each game has a folder here, as `coding.Coding` describes."""
