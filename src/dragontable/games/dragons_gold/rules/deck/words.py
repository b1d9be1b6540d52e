"""The words that people head a deck's columns with, and label its totals with. All text here is folded."""

import re
import unicodedata


def _pattern(words: str, parts: str = "") -> re.Pattern[str]:
    """Matches any of `words` as a whole word, and any of `parts` anywhere."""
    anywhere = "".join(f"|{part}" for part in parts.split())
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(words.split())})(?![^\W\d_]){anywhere}")


_STRENGTH = _pattern(
    "str power might hp health life vitality st(?:ä|ae|a)rke kraft force puissance fuerza forza força kracht sterkte "
    "siła síla styrka styrke сила 힘",
    "strength 強さ つよさ 力量 強度 强度 体力 體力 戦闘力 戰鬥力 戰力 パワー 강도",
)
_SHOWN = _pattern(
    "known open public revealed seen showing up faceup front offene?r? sichtbare?r? bekannte?r? connus? apparents? "
    "conocidos? visibil[ei] not[oi] scopert[oi] vis[ií]ve(?:l|is) zichtbaar jawn[ye] widoczn[ye] synliga? "
    r"открыт\w{1,3} видим\w{1,3}",
    "shown visible 表 公開 公开 見える 見えて 可見 可见 已知 既知 翻開 明 공개",
)
_HIDDEN = _pattern(
    "unknown secret concealed closed covered unseen unrevealed down facedown back verdeckte?r? versteckte?r? "
    "geheime?r? unsichtbare?r? unbekannte?r? cach[ée]s? secrets inconnus? ocult[oa]s? escondid[oa]s? nascost[oi] "
    r"copert[oi] verborgene?r? ukryt[ye] dold skjult скрыт\w{1,3} закрыт\w{1,3}",
    "hidden invisible unshown 裏 隠 隱 隐 見えない 伏せ 蓋住 蓋牌 秘密 未知 暗 숨",
)
_NOT = _pattern("not non no nicht", "非 不 未(?!知) 비(?=공개)")
# These hold one of the words above, and mean something else.
_FALSE_FRIENDS = re.compile("[說説说]明|明細|[一代列圖图発發]表|一覧表|表示名")
_COPIES = _pattern(
    "quantity qty count counts amount times x × anzahl menge st(?:ü|ue)ck(?:zahl)? exemplare exemplaires "
    "quantit[éeà] cantidad copias copie aantal how.many duplicates kopien cards.(?:in|per) "
    r"(?:number|no\.?|#).of.(?:cards|dragons)",
    "copies 枚数 枚數 張數 张数 数量 數量 份數 個数 個數 部数 매수",
)
_TOTAL = _pattern(
    "totals? subtotals? sums? all overall summe gesamt(?:summe)? insgesamt totale totaux somme suma totaal razem "
    "итого всего σ",
    "∑ 合計 合计 総計 總計 总计 小計 小计 總和 總數 総数 加總 共計 ^計$ 합계",
)
_STATISTIC = _pattern("averages? avg mean median count mittelwert durchschnitt moyenne promedio ø", "平均 中央値")
_EXTREME = re.compile(r"(?:max|min)(?:imum)?\W*|(?:most|least|highest|lowest)\W*|最[大小高低][値值]?")
_NAME = _pattern("names? colou?r", "名")
# Not "weight" or "rarity", which can say how often a card comes up.
_LABEL = _pattern(
    r"id index row page year date notes? comments? description text (?<!in\s)(?<!per\s)set edition level tier rank "
    "price cost value points gold silver gems? reward attack difficulty rating score size age position order",
    "番号 編號 编号 序號 備考 備註 メモ 説明 說明",
)
_NUMBER = _pattern("no nr n num number card dragon", "#")
_NUMBERING = re.compile(r"(?:card|dragon)? ?(?:no|nr|num|number|nummer|num[ée]ro|número|#)?\.?")
_TIMES = re.compile(
    r"(?:(?<![a-z])x|[×*]) ?\d\d?(?![\w.])|(?<![\w.])\d\d? ?(?:x(?!\w)|[×枚張]|copies|times|pcs|of (?:th|each))"
)
_REPEAT = _pattern("of.each twice copies", "ずつ")
_ORDER = _pattern("columns? reversed? backwards")
_PLACE = _pattern("first last")
# What stands beside a column's name without changing its meaning.
_FILLER = _pattern(
    "treasures? tokens? loot dragons? cards? face of the s grand schatz schätze trésors? tesoros?",
    "財宝 財寶 财宝 寶物 宝物 寶藏 宝 トークン ドラゴン 惡龍 の 的",
)
_PLACEHOLDER = re.compile(r"(?:column|col|field|var|v|spalte|colonne|列|欄) ?\d|[abc]")
# Not "dragon" or "card", which head a column or name one dragon.
_TITLE = _pattern(
    "dragons dragon['’]s decks? cards my our game set list edition expansion variant version rules custom saved made "
    "sample collection house box printed own "
    "by for drachen karten meine? unsere? mes nos mis dragones draghi draken",
    "ドラゴン デッキ 自作 龍 龙 牌組",
)


def field_of(heading: str) -> str | None:
    """Which of strength, shown, hidden and copies a column holds, if its heading names one and only one."""
    heading = _FALSE_FRIENDS.sub(" ", heading[:200])
    fields = fields_in(heading)
    if not fields:
        counts_cards = "copies" in heading or not _names_treasure(heading)
        return "copies" if _COPIES.search(heading) and counts_cards else None
    if len(fields) > 1:
        return None
    if _NOT.search(re.sub(r"no\b\.?(?= of|$)|no\.", "", heading)):
        return {"shown": "hidden", "hidden": "shown"}.get(fields[0])
    return fields[0]


def fields_in(text: str) -> list[str]:
    # Not "visible" within "invisible".
    rest, hidden = _HIDDEN.subn(" ", text)
    found = {"strength": _STRENGTH.search(rest), "shown": _SHOWN.search(rest), "hidden": hidden}
    return [field for field, is_there in found.items() if is_there]


def is_bare(heading: str) -> bool:
    """Whether a heading names its field and no more: "hidden treasure", but not "hidden bonus"."""
    return _is_only(heading, _HIDDEN, _SHOWN, _STRENGTH, _COPIES)


def is_filler(word: str) -> bool:
    return _FILLER.fullmatch(word) is not None


def is_label(heading: str) -> bool:
    """Whether a column is known not to count the dragon's copies."""
    return bool(_NAME.search(heading) or _LABEL.search(heading) or _names_treasure(heading) or fields_in(heading))


def may_head_names(heading: str) -> bool:
    return bool(_NAME.search(heading)) or not is_label(heading)


def is_numbering(heading: str) -> bool:
    """Whether a heading is "Card no." or the like, and not "Number in box"."""
    return bool(_NUMBERING.fullmatch(heading))


def mentions_number(heading: str) -> bool:
    return bool(_NUMBER.search(heading))


def is_times(text: str) -> bool:
    return bool(_TIMES.search(text))


def mentions_copies(title: str) -> bool:
    return is_times(title) or bool(_REPEAT.search(title))


def mentions_columns(title: str, *, is_alone: bool) -> bool:
    """Whether a title may tell the columns' order. A phrase that `is_alone` may name a value: "Dragons of power"."""
    names_value = bool(fields_in(title)) or _names_treasure(title)
    return bool(_ORDER.search(title)) or (names_value and (not is_alone or bool(_PLACE.search(title))))


def is_placeholder(heading: str) -> bool:
    """What a spreadsheet calls a column that nobody has named."""
    return bool(_PLACEHOLDER.fullmatch(heading))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text))


def mentions_total(text: str) -> bool:
    return bool(_TOTAL.search(text))


def is_summary(label: str) -> bool:
    """Whether a row's label is "Total" or "Average", and not a name like "Total Eclipse"."""
    return bool(_TOTAL.search(label) or _STATISTIC.search(label)) and _is_only(label, _TOTAL, _STATISTIC)


def is_extreme(label: str) -> bool:
    return bool(_EXTREME.fullmatch(label))


def _names_treasure(heading: str) -> bool:
    return any(word in heading for word in ("treasure", "token", "loot", "宝", "寶"))


def _is_only(text: str, *patterns: re.Pattern[str]) -> bool:
    for pattern in (*patterns, _FILLER):
        text = pattern.sub(" ", text)
    return not any(unicodedata.category(letter)[0] == "L" or letter == "%" for letter in text)
