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
from dragontable.games.dragons_gold.rules.deck.titles import check_title, is_dragon_above, may_be_dragon

_RULE = re.compile(r"[-=_+:|,;\s]*")
_RULE_MARK = re.compile(r"---|===|:-|-:|-\|-")
_AS_IN_A_RECORD = re.compile(r"\d{1,9}/\d{1,9}/\d{1,9}", re.ASCII)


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
        entries += map(header.entry, dragons) if header else _within_margin(dragons)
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
        start = next((place for place, row in enumerate(rows) if may_be_dragon(row, numeric, separator)), len(rows))
        yield _header_in_titles(rows[:start], numeric, separator), rows[start:]
        return
    start, first = headers[0]
    if above := [row for row in rows[:start] if is_dragon_above(row, first)]:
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
        check_title(row, numeric, separator)
    return None


def _is_comment(row: Row, header: Header | None) -> bool:
    if not row.is_comment:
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


def _within_margin(rows: Sequence[Row]) -> Iterator[Entry]:
    """With no header, empty columns on the left are a margin only as far as every dragon has them."""
    starts = [row.cells.index(row.filled[0]) for row in rows]
    margin = min((start for row, start in zip(rows, starts, strict=True) if len(row.filled) == len(FIELDS)), default=0)
    for row, start in zip(rows, starts, strict=True):
        is_shifted = start > margin and len(row.filled) <= len(FIELDS)
        yield (
            Entry(row.line, [row.cell(margin + place) for place in range(len(FIELDS))])
            if is_shifted
            else _entry(row, None)
        )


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
