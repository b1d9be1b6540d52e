"""The games for PettingZoo and OpenSpiel. Each game provides a `gamekit.coding.Coding`."""
