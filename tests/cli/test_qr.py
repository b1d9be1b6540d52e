import io
import sys

import pytest
import segno
from rich.console import Console
from rich.text import Text

from dragontable.cli import qr

ADDRESS = "http://192.168.1.20:8642/"
IS_DARK = {(0, 0, 0): 1, (255, 255, 255): 0}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_every_module_has_a_colour_of_its_own_so_that_no_theme_can_invert_the_code(encoding, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))

    qr.show(ADDRESS)

    sys.stdout.seek(0)
    rows = []
    for line in map(Text.from_ansi, sys.stdout.read().splitlines()):
        styles = [line.get_style_at_offset(Console(), place) for place in range(len(line))]
        behind = [IS_DARK[style.bgcolor.get_truecolor()] for style in styles]
        is_halved = line.plain.startswith("▀")
        rows += [[IS_DARK[style.color.get_truecolor()] for style in styles], behind] if is_halved else [behind[::2]]
    modules = [list(row) for row in segno.make(ADDRESS, micro=False).matrix_iter(border=2)]
    assert rows[: len(modules)] == modules
