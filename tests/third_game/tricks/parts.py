from dragontable.gamekit.parts import GameParts

from .rules import RULES


class Tricks(GameParts):
    rules = RULES

    def bots(self):
        from . import bots

        return bots

    def teller(self):
        from . import review

        return review

    judge = writer = teller

    def coding(self):
        from . import env

        return env
