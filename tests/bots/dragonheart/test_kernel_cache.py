import os
import subprocess
import sys

HELPER = """
from dragontable.core.kernels import helper
@helper
def points():
    return {}
"""
KERNEL = """
from dragontable.core.kernels import kernel
from rule import points
@kernel
def score():
    return points()
print(score(), "cached" if score.stats.cache_hits else "compiled")
"""


def run(folder, points, cache):
    (folder / "rule.py").write_text(HELPER.format(points))
    (folder / "main.py").write_text(KERNEL)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    return subprocess.check_output([sys.executable, "-B", folder / "main.py"], env=environment, text=True).strip()


def test_a_change_in_another_file_is_never_hidden_by_the_cache(tmp_path):
    assert [run(tmp_path, points, tmp_path / "cache") for points in (3, 3, 4)] == [
        "3 compiled",
        "3 cached",
        "4 compiled",
    ]


def test_kernels_run_where_nothing_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert run(tmp_path, 3, tmp_path / "file" / "cache") == "3 compiled"
    assert not list(tmp_path.rglob("*.nbi"))
