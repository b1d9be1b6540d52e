_COUNT_NOTES = """() => {
    window.notes = 0;
    OscillatorNode.prototype.connect = (next) => (notes++, next);
    // How soon a machine's sound device starts, if it has one, is not the page's doing.
    Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
}"""


def count_notes(page):
    """Returns a function that gives the number of notes that the page has played since."""
    page.evaluate(_COUNT_NOTES)
    # Sound starts with the player's first touch.
    page.keyboard.press("Shift")
    return lambda: page.evaluate("notes")
