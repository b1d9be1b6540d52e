"""What the build promises: a small first load, an installable page and whole translations."""

import json
import shutil
import subprocess

import pytest

from tests.browser.pages import WEB

FIRST_LOAD_LIMIT = 200_000


def downloads(page):
    """The address and the compressed size of all that the page has fetched."""
    page.evaluate("document.fonts.ready")
    return page.evaluate("""
        [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
            .map((entry) => [entry.name, entry.encodedBodySize])
    """)


@pytest.mark.parametrize("route", ["", "new/dragonheart", "new/dragons-gold"])
def test_the_first_load_is_under_200_kb_even_with_a_whole_game_in_it(visit, server, route):
    page = visit(route, language="ja")
    page.locator(".box-body").first.wait_for()

    files = downloads(page)

    print(f"#/{route}: {sum(size for _, size in files):,} bytes")
    assert 50_000 < sum(size for _, size in files) < FIRST_LOAD_LIMIT
    assert all(address.startswith(server.url) for address, _ in files)


def test_the_page_can_be_added_to_a_home_screen(visit):
    page = visit()
    browser = page.context.new_cdp_session(page)

    manifest = browser.send("Page.getAppManifest")

    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    for icon in json.loads(manifest["data"])["icons"]:
        width = page.evaluate(
            "async (src) => { const image = new Image(); image.src = src; await image.decode(); return image.width }",
            icon["src"],
        )
        assert icon["sizes"] == f"{width}x{width}"


@pytest.mark.parametrize(
    ("japanese", "complaint"),
    [
        ({"hello": "やあ、{name}"}, None),
        (None, "ja.json is missing"),
        ({}, '"hello" is missing'),
        ({"hello": "やあ"}, "lacks {name}"),
        ({"hello": "やあ、{nmae}"}, "has {nmae}"),
        ({"hello": "やあ、{name"}, "can't be read"),
        ({"hello": "やあ、{name}", "bye": "またね"}, '"bye" is not in en.json'),
    ],
)
def test_the_message_check_names_what_a_translation_lacks(tmp_path, japanese, complaint):
    if not shutil.which("node") or not (WEB / "node_modules").exists():
        pytest.skip("the message check needs Node, and `npm ci` in web/")
    english = {"hello": "Hello, {name}"}
    for folder, languages in {"whole": {"en": english, "ja": english}, "new": {"en": english, "ja": japanese}}.items():
        (tmp_path / folder / "messages").mkdir(parents=True)
        for language, messages in languages.items():
            if messages is not None:
                (tmp_path / folder / "messages" / f"{language}.json").write_text(json.dumps(messages))

    check = subprocess.run(["node", WEB / "scripts" / "check-messages.js", tmp_path], capture_output=True, text=True)

    assert check.returncode == bool(complaint)
    assert (complaint or "") in check.stderr
