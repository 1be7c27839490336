"""Zip files: workbooks, and shapefiles as portals hand them out."""

from pathlib import Path
from zipfile import ZipFile

from tabular.errors import InputError
from tabular.limits import MAX_EXPANSION, MAX_FILES, MB, check_bytes

_HARMLESS_BYTES = 64 * MB


def open_archive(path: Path) -> ZipFile:
    """Judged by the sizes that it declares: Python's reader never gives more of a member than that."""
    archive = ZipFile(path)
    members = archive.infolist()
    unpacked = sum(member.file_size for member in members)
    try:
        check_bytes(path.name, unpacked)
        if unpacked > max(_HARMLESS_BYTES, MAX_EXPANSION * path.stat().st_size):
            raise InputError(
                f"{path.name} would unpack to over {MAX_EXPANSION} times its size, the limit. "
                "If you trust it, save the table as CSV."
            )
        if len(members) > MAX_FILES * 10:
            raise InputError(f"{path.name} has over {MAX_FILES * 10:,} parts, the limit.")
        # Other methods unpack a member in one piece, whatever size it declares.
        if any(member.flag_bits & 1 or member.compress_type not in (0, 8) for member in members):
            raise InputError(f"{path.name} is encrypted or packed in an unusual way. Unpack it first.")
    except InputError:
        archive.close()
        raise
    return archive
