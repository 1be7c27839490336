"""One HTML file from a template, scripts and styles, so that a page needs no network and no build."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path
from string import Template


def joined(files: Iterable[Path]) -> str:
    return "\n".join(file.read_text("utf-8") for file in files)


def inlined_page(template: Path, scripts: Iterable[Path], **fields: str) -> str:
    """The template with its `fields`, its `$script`, and the `$script_hash` by which its policy allows that.

    The scripts become one module, in which each uses what the others define.
    """
    script = joined(scripts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Template(template.read_text("utf-8")).substitute(fields, script=script, script_hash=digest)
