"""How large a standard may be. docs/standards.md states these."""

MAX_ATTRIBUTES = 200_000  # parts included
MAX_NAME = 1_000  # characters
MAX_STANDARD_NAME = 200
MAX_PART_DEPTH = 8
MAX_NESTING = 100  # lists and objects within each other
MAX_EXPANDED = 128 << 20  # roughly bytes in memory, with aliases or references written out
VALUE_COST = 40  # what a value counts towards that, beside its text
MAX_FILES = 2_000
MAX_NOTES = 20
