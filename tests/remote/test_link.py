import pytest

from dragontable import DragontableError
from dragontable.remote.link import Link, read_link

SITE = "https://example.org/games"
ADDITIONS = [
    "",
    "/",
    ".",
    ")",
    ").",
    "!",
    ",",
    "?fbclid=x",
    "&utm_source=a/b",
    "%29",
    "。",
    "」です",
    ">",
    "'",
    "/?x=1",
]


@pytest.mark.parametrize("addition", ADDITIONS)
@pytest.mark.parametrize("link", [Link(SITE, "abc123"), Link(SITE, "abc123", "k-e_y-")], ids=["invitation", "personal"])
def test_what_a_messenger_adds_to_a_link_is_dropped(link, addition):
    assert read_link(f"{link}{addition}") == link


@pytest.mark.parametrize(
    "text",
    [f"({SITE}/#/table/abc)", f"[{SITE}/#/table/abc]", f"「{SITE}/?fbclid=x#/table/abc」", f"{SITE}/#%2Ftable%2Fabc"],
)
def test_a_link_may_be_in_brackets_or_escaped(text):
    assert read_link(text) == Link(SITE, "abc")


def test_a_bracket_may_open_an_ipv6_address():
    assert read_link("([::1]:8642/#/table/abc)") == Link("http://[::1]:8642", "abc")


@pytest.mark.parametrize("text", [SITE, f"{SITE}/#/table/", f"{SITE}/#/table/abc/key/.", f"{SITE}/#/table/abc def"])
def test_a_link_that_is_cut_or_broken_is_refused(text):
    with pytest.raises(DragontableError, match="is not a table's link"):
        read_link(text)
