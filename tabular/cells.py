"""What single cells say: nothing, yes or no."""

import re
import unicodedata
from datetime import date, datetime, time
from decimal import Decimal

_ERRORS = "#value! #n/a #ref! #div/0! #name? #num! #null! #spill! #calc! #wert! #nv #valeur! #¡valor!"
_NULLS = "null <null> (null) \\n nan"
_PLACEHOLDERS = "n/a n.a. - -- --- – — ? 해당없음 미상"
_BLANKS = "na none"
_ABSENCES = "nil nat . .. ... unknown unk tbd nd n.d. k.a. missing 없음 불명 미확인 결측 不明 なし"

ERRORS = frozenset([*_ERRORS.split(), *_NULLS.split()])  # never data, not even in free text
PLACEHOLDERS = ERRORS.union(_PLACEHOLDERS.split())  # never an id or a code
BLANKS = PLACEHOLDERS.union(_BLANKS.split())  # tell nothing of what a column holds
NO_VALUE = BLANKS.union(_ABSENCES.split())  # may be a name, but never a number or a date

# Loggers and databases write these numbers for "no value". Each counts only where it cannot be a real one.
NEGATIVE_FILLERS = frozenset(
    [-99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -9999.9, -9999.99, -99999, -999999, -32767, -32768]
)
HIGH_FILLERS = frozenset([999, 999.9, 999.99, 9999, 9999.9, 9999.99, 99999, 999999, 32767, 65535])
# Those of gridded data, also as single precision spoils them.
VAST_FILLERS = frozenset(
    sign * size
    for size in (1e15, 999999986991104.0, 1e20, 1.00000002e20, 1.0000000200408773e20, 1e30)
    for sign in (1, -1)
)
FILLERS = NEGATIVE_FILLERS | HIGH_FILLERS | VAST_FILLERS | {-1, -9, 99}
COMMON_FILLERS = frozenset([0, -1, -99, -999, -9999, 9999, 99999])  # met in place of ids and dates too
FILLER_TEXTS = frozenset(map(str, COMMON_FILLERS))

_YES = (
    "y yes t true 1 on present installed ja j wahr waar oui vrai si sí sim ○ ◯ ● ✓ ✔ ☑ √ "
    "예 네 유 여 있음 있다 존재 설치 有 有り あり はい 是"
)
_NO = (
    "n no f false 0 off absent none nein falsch nee nej onwaar non faux não nao × ✗ ✘ ☐ "
    "아니오 아니요 무 부 없음 없다 미존재 미설치 無 無し なし いいえ 否 无"
)
BOOLEANS = dict.fromkeys([*_YES.split(), "o"], True) | dict.fromkeys(_NO.split(), False)

# Between these a float is a long id, which is written in full and not as 4.1e+18.
FIRST_EXPONENT, LONGEST_ID = 1e16, 1e30

_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


class FormattedFraction(str):
    """A sheet's real number with what its format adds, as in `1.234 m`. Its point is a decimal point."""


def one_line(text: str) -> str:
    """With composed accents and single spaces, and without what cannot be seen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return " ".join(_CONTROLS.sub(" ", _UNSEEN.sub("", unicodedata.normalize("NFC", text))).split())


def cell_text(value: object) -> str:
    """A typed cell as a person would write it: 1 and not 1.0, a date without its midnight."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and FIRST_EXPONENT <= abs(value) < LONGEST_ID:
        return f"{Decimal(repr(value)):f}"
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, datetime | date | time):
        return value.isoformat().removesuffix("T00:00:00")
    return str(value)
