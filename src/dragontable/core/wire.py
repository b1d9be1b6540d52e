"""JSON for anything that holds seats, which travel as letters."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

import msgspec

from dragontable.core.seats import LETTERS, SEAT_BY_LETTER, Seat

T = TypeVar("T")

encode = msgspec.json.Encoder(enc_hook=LETTERS.__getitem__).encode


def _seat(kind: type, letter: object) -> Seat:
    if kind is Seat and isinstance(letter, str) and letter in SEAT_BY_LETTER:
        return SEAT_BY_LETTER[letter]
    raise ValueError("Expected a seat from A to F")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_seat)


def decode(data: bytes | str | msgspec.Raw, kind: type[T]) -> T:
    """Raises `msgspec.DecodeError`, or its subclass `ValidationError`."""
    value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    return value


def schemas(kinds: Iterable[Any], ref_template: str) -> tuple[tuple[dict[str, Any], ...], dict[str, Any]]:
    """`msgspec.json.schema_components`, with seats described."""
    return msgspec.json.schema_components(
        kinds, schema_hook=lambda _: {"type": "string", "enum": list(LETTERS)}, ref_template=ref_template
    )
