"""The kinds of text that a standard is taught, and the filter's verdicts, as the log stores them."""

from typing import Literal, get_args

TextKind = Literal["paraphrase", "alias", "example", "decoy"]
FilterReason = Literal["duplicate", "too_long", "below_tau", "nearer_other"]

TEXT_KINDS: tuple[TextKind, ...] = get_args(TextKind)
