"""Telling a sheet's dragons from its titles, headers, comments and totals."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf
from statistics import mode

from dragontable.games.dragons_gold.rules.deck import words
from dragontable.games.dragons_gold.rules.deck.cells import SEPARATORS, Row, read_rows, split
from dragontable.games.dragons_gold.rules.deck.checks import FIELDS, Entry, deck_error, number_in
from dragontable.games.dragons_gold.rules.deck.header import Header, read_header, unknown_header

# A spreadsheet's error, such as #DIV/0!, starts with # too, and must not be passed over as a comment.
_COMMENT = re.compile(r"#(\s|#|$)|```")
_RULE = re.compile(r"[-=_+:|,;\s]*")
_RULE_MARK = re.compile(r"---|===|:-|-:|-\|-")
_AS_IN_A_RECORD = re.compile(r"\d{1,9}/\d{1,9}/\d{1,9}", re.ASCII)
_DATE = re.compile(r"\b(?:\d{4}([-/.]\d\d?){0,2}|(\d\d?[-/.]){2}\d{4}|\d\d?:\d\d(:\d\d)?)\b")
_SMALL_NUMBER = re.compile(r"(?<!\d)\d\d?(?!\d)")
_WORD = re.compile(r"[^\W\d_]+")
_BETWEEN_HEADINGS = re.compile(r"[,;\t|/、・]| - ")


def read_sheet(text: str) -> list[Entry]:
    rows, separator = read_rows(text)
    if all(_AS_IN_A_RECORD.fullmatch(word) for row in rows for word in row.text.split()):
        cards = (word for row in rows for word in row.text.split())
        return [Entry(number, card.split("/")) for number, card in enumerate(cards, 1)]
    rows = [row for row in rows if not (_RULE.fullmatch(row.text) and _RULE_MARK.search(row.text))]
    entries: list[Entry] = []
    whole = _Sums()
    for header, section in _sections(rows, separator):
        dragons = _without_totals([row for row in section if not _is_comment(row, header)], header, whole)
        if header:
            header.check(dragons)
        entries += [_entry(row, header) for row in dragons]
    return entries


def _sections(rows: list[Row], separator: str) -> Iterator[tuple[Header | None, list[Row]]]:
    """Each header with the rows under it, and without the titles above the first."""
    numeric = _numeric_columns(rows)
    width = mode([len(row.cells) for row in reversed(rows)] or [0])
    headers = [
        (place, header)
        for place, row in enumerate(rows)
        if (header := read_header(_headings(row, separator, width), numeric))
    ]
    if not headers:
        start = next((place for place, row in enumerate(rows) if _may_be_dragon(row)), len(rows))
        yield _header_in_titles(rows[:start], numeric, separator), rows[start:]
        return
    start, first = headers[0]
    # Sorting a sheet can move its header down among the dragons.
    if above := [row for row in rows[:start] if _is_dragon_above(row, first)]:
        if sorted(FIELDS, key=first.columns.__getitem__) != list(FIELDS):
            raise deck_error(above[0].line, "above_header", "a dragon stands above the header: move the header up")
        yield first, above
    for (start, header), end in zip(headers, [*(place for place, _ in headers[1:]), len(rows)], strict=True):
        yield header, rows[start + 1 : end]


def _numeric_columns(rows: Sequence[Row]) -> list[int]:
    found = [[column for column, cell in enumerate(row.cells) if number_in(cell) is not None] for row in rows]
    dragons = [columns for columns in found if len(columns) >= len(FIELDS)]
    counts = Counter(column for columns in dragons for column in columns)
    return sorted(column for column, count in counts.items() if count * 2 > len(dragons))


def _headings(row: Row, separator: str, width: int) -> Row:
    """Between spaces, "hidden treasure" is still one heading. `width` is how many cells most rows have."""
    if separator != " " or len(row.cells) <= width:
        return row
    cells = row.cells[1:] if row.cells[0] == "#" and len(row.cells) == width + 1 else row.cells
    return row._replace(cells=[cell for cell in cells if not words.is_filler(cell.strip(",;"))])


def _header_in_titles(titles: Sequence[Row], numeric: list[int], separator: str) -> Header | None:
    """A header typed with another separator than the dragons. A title that may be a header is refused."""
    for row in reversed(titles if numeric else ()):
        if len(words.fields_in(row.text)) > 1:
            for other in SEPARATORS:
                headings = _headings(row._replace(cells=split(row.text, other)), other, len(numeric))
                if len(headings.filled) == len(numeric) and (header := read_header(headings, numeric)):
                    return header
            raise unknown_header(row)
        if _may_be_header(row, numeric, separator):
            raise unknown_header(row)
    return None


def _may_be_header(row: Row, numeric: list[int], separator: str) -> bool:
    if all(map(words.is_placeholder, row.filled)):
        return False
    if _COMMENT.match(row.filled[0]):
        return separator != " " and len(row.filled) == len(numeric)
    if separator == " " or len(row.filled) == 1:
        text = row.text if separator == " " else row.filled[0]
        pieces = [piece for piece in _BETWEEN_HEADINGS.split(text) if _WORD.search(piece)]
        has_a_word_each = len(text.split()) == len(numeric) and not words.is_title(text)
        if words.fields_in(text):
            return has_a_word_each or len(pieces) > 1 or (words.is_bare(text) and not words.is_title(text))
        return len(pieces) == len(numeric) or (separator == " " and has_a_word_each)
    return len(row.filled) >= len(FIELDS) or bool(words.fields_in(row.text))


def _may_be_dragon(row: Row) -> bool:
    """Tells the first dragon from a title. A mistyped one must be reported, and not dropped."""
    if _COMMENT.match(row.filled[0]):
        return False
    text = _DATE.sub(" ", row.text)
    numbers, word_count = len(_SMALL_NUMBER.findall(text)), len(_WORD.findall(text))
    if not word_count:
        return any(map(str.isdigit, text))
    if all(map(words.is_placeholder, row.filled)):
        return False
    is_cut_short = any(map(_SMALL_NUMBER.fullmatch, row.filled[: None if len(row.filled) > 2 else 1]))
    return numbers >= 3 or (numbers == 2 and word_count == 1) or (is_cut_short and not words.is_title(text))


def _is_dragon_above(row: Row, header: Header) -> bool:
    values = sum(bool(_SMALL_NUMBER.fullmatch(row.cell(header.columns[field]))) for field in FIELDS)
    return values >= 2 or (not _WORD.search(row.text) and len(_SMALL_NUMBER.findall(_DATE.sub(" ", row.text))) >= 3)


def _is_comment(row: Row, header: Header | None) -> bool:
    if not _COMMENT.match(row.filled[0]):
        return False
    if header and None not in _numbers(header.entry(row)):
        # Only a column of names or numbers can start with #, and "# 3" is a card's number.
        if number_in(row.filled[0].lstrip("# ")) is None:
            raise deck_error(row.line, "comment", "this may be a comment or a dragon: delete the row, or its #")
        return False
    return True


def _entry(row: Row, header: Header | None) -> Entry:
    if header:
        return header.entry(row)
    filled = [column for column, cell in enumerate(row.cells) if cell]
    return Entry(row.line, row.cells[filled[0] : filled[-1] + 1])


def _numbers(entry: Entry) -> list[float | None]:
    return [number_in(str(value)) for value in entry.values]


def _without_totals(rows: list[Row], header: Header | None, whole: "_Sums") -> list[Row]:
    """A total is left out if it says so and adds up. One that does only one of the two is refused."""
    kept: list[Row] = []
    entries = [_entry(row, header) for row in rows]
    # A total may cover the whole sheet, this header's rows, or those since the last total.
    section, part = _Sums(), _Sums()
    for place, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        labels = [cell for cell in row.filled if number_in(cell) is None]
        loose = [number for cell in row.filled if (number := number_in(cell)) is not None]
        candidates = (whole, section, part) if place else (_Sums(entries[1:]), whole)
        adds_up = [sums for sums in candidates if sums.match(_numbers(entry)) or sums.match(loose)]
        if adds_up and any(map(words.mentions_total, labels)):
            part = _Sums()
            continue
        # A strong dragon can equal a few weak ones by chance, so an unlabelled total must cover a whole deck.
        least = 3 if place in (0, len(rows) - 1) else 4
        is_unlabelled = any(sums.count >= least for sums in adds_up)
        label = labels[0] if labels and labels[0] == row.filled[0] else ""
        if is_unlabelled or words.is_summary(label) or section.may_be_summed_up(label, _numbers(entry)):
            cause = "this looks like a total and not a dragon: delete the row, or if it is a dragon, rename or move it"
            raise deck_error(row.line, "total", cause)
        kept.append(row)
        for sums in (whole, section, part):
            sums.add(entry)
    return kept


class _Sums:
    """The sums of strength, shown and hidden, row by row and with each row's copies counted, and their extremes."""

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self.count = 0
        self._plain, self._weighted = [0.0] * len(FIELDS), [0.0] * len(FIELDS)
        self._least, self._most = [inf] * len(FIELDS), [-inf] * len(FIELDS)
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self.count += 1
        for place, number in enumerate(_numbers(entry)[: len(FIELDS)]):
            self._least[place] = min(self._least[place], number or 0)
            self._most[place] = max(self._most[place], number or 0)
            self._plain[place] += number or 0
            self._weighted[place] += (number or 0) * (number_in(str(entry.copies)) or 0)

    def match(self, numbers: Sequence[float | None]) -> bool:
        return self.count > 0 and numbers in (self._plain, self._weighted)

    def may_be_summed_up(self, label: str, numbers: Sequence[float | None]) -> bool:
        """Whether a row whose label could be a dragon's name has the figures of an extreme or an outdated total."""
        if self.count < 3 or len(numbers) != len(FIELDS):
            return False
        if words.is_extreme(label):
            return numbers in (self._least, self._most)
        if not all((number or 0) >= most for number, most in zip(numbers, self._most, strict=True)):
            return False
        columns = zip(numbers, self._plain, self._most, strict=True)
        right_sums = sum(number == total > most for number, total, most in columns)
        return (words.mentions_total(label) and numbers != self._most) or (right_sums >= 2 and self.count >= 4)
