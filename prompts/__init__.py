"""Prompt texts. Each is a file beside this one, with $placeholders."""

from importlib.resources import files
from string import Template


def fill(prompt: str, **values: object) -> str:
    return Template(files(__name__).joinpath(f"{prompt}.txt").read_text("utf-8")).substitute(values).strip()
