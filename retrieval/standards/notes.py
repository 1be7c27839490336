"""What an answer says of how its standard was read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from retrieval.standards.model import Standard

NOTES_SHOWN = 5
NOTE_LENGTH = 500
READ_AS_DICTIONARY = "was read as a data dictionary, one attribute a row"


def notes_on(standard: "Standard", is_described: bool = False) -> list[str]:
    """The first few. That it is a dictionary, as its headings show, is said only where it `is_described`."""
    wanted = [note for note in standard.notes if is_described or READ_AS_DICTIONARY not in note]
    notes = [note[:NOTE_LENGTH] for note in wanted[:NOTES_SHOWN]]
    left_out = len(wanted) - len(notes)
    return [*notes, f"The standard has {left_out} more notes."] if left_out else notes
