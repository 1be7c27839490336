"""What an answer says of how its standard was read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from retrieval.standards.model import Standard

NOTES_SHOWN = 5
NOTE_LENGTH = 500


def notes_on(standard: "Standard") -> list[str]:
    notes = [note[:NOTE_LENGTH] for note in standard.notes[:NOTES_SHOWN]]
    left_out = len(standard.notes) - len(notes)
    return [*notes, f"The standard has {left_out} more notes."] if left_out else notes
