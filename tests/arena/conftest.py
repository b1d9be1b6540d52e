import json
import shutil
import sys
from pathlib import Path

import pytest

from dragontable.cli.app import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, with a file of bots in it."""
    shutil.copy(Path(__file__).with_name("entrants.py"), tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


class Ran:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def figures(self):
        """The report without its times, which no two runs share."""
        report = self.json
        for bot in report["bots"]:
            del bot["seconds_per_move"]
        return report


@pytest.fixture
def run(monkeypatch, capfd):
    def run(command):
        monkeypatch.setattr(sys, "argv", ["dragontable", *command.split()])
        with pytest.raises(SystemExit) as exit_:
            main()
        return Ran(exit_.value.code, *capfd.readouterr())

    return run
