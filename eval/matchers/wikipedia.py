"""Similarity by the features of Wikipedia articles. It sends the names to a MediaWiki API."""

import os
import re
from dataclasses import dataclass, field
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import numpy as np
from pydantic import BaseModel, ValidationError

from eval.matchers.names import Phrases
from eval.matchers.strings import overlap
from retrieval.arrays import Floats
from retrieval.progress import Progress
from tabular.atomic import atomic_write
from tabular.errors import InputError

URL_VARIABLE = "ANCHORMATCH_WIKIPEDIA_URL"
CACHE_FOLDER = "wikipedia-1"  # the number is the version of Concept
_TIMEOUT = 20  # seconds
_NOT_IN_TITLES = re.compile(r"[#<>\[\]|{}:\x00-\x1f]")
_QUERY = {
    "action": "query", "format": "json", "formatversion": 2, "redirects": 1,
    "prop": "extracts|links|categories|redirects", "exintro": 1, "explaintext": 1,
    "plnamespace": 0, "pllimit": "max", "clshow": "!hidden", "cllimit": "max", "rdlimit": "max",
}  # fmt: skip


class _Titled(BaseModel):
    title: str


class _Page(_Titled):
    missing: bool = False
    invalid: bool = False
    extract: str = ""
    links: list[_Titled] = []
    categories: list[_Titled] = []
    redirects: list[_Titled] = []


class _Pages(BaseModel):
    pages: list[_Page] = []


class _Response(BaseModel):
    query: _Pages


class Concept(BaseModel):
    """All empty where there is no article."""

    synonyms: set[str] = set()
    gloss: set[str] = set()
    links: set[str] = set()
    categories: set[str] = set()


def api_url() -> str:
    return os.environ.get(URL_VARIABLE) or "https://en.wikipedia.org/w/api.php"


@dataclass(frozen=True)
class WikipediaMeasure:
    url: str
    cache: Path
    progress: Progress = field(compare=False)

    def __call__(self, left: Phrases, right: Phrases) -> Floats:
        """1 for names of one article; otherwise the largest overlap of gloss, links or categories."""
        concepts = []
        for done, phrase in enumerate(left + right):
            self.progress("Reading Wikipedia", done, len(left + right))
            concepts.append(self._concept(_NOT_IN_TITLES.sub(" ", " ".join(phrase)).strip()))
        ours, theirs = concepts[: len(left)], concepts[len(left) :]
        shared = {
            feature: overlap([getattr(c, feature) for c in ours], [getattr(c, feature) for c in theirs])
            for feature in Concept.model_fields
        }
        shared["synonyms"] = np.ceil(shared["synonyms"])
        return np.asarray(np.max(list(shared.values()), axis=0), np.float32)

    def _concept(self, title: str) -> Concept:
        if not title:
            return Concept()
        file = self.cache / f"{sha256(f'{self.url} {title}'.encode()).hexdigest()[:32]}.json"
        try:
            return Concept.model_validate_json(file.read_bytes())
        except (FileNotFoundError, ValidationError):
            concept = self._fetched(title)
        with atomic_write(file, overwrite=True) as temporary:
            temporary.write_text(concept.model_dump_json(), "utf-8")
        return concept

    def _fetched(self, title: str) -> Concept:
        try:
            address = f"{self.url}?{urlencode(_QUERY | {'titles': title})}"
            with urlopen(Request(address, headers={"User-Agent": "anchormatch"}), timeout=_TIMEOUT) as reply:
                pages = _Response.model_validate_json(reply.read()).query.pages
        except (OSError, HTTPException, ValueError) as error:
            cause = "its reply is not a query result" if isinstance(error, ValidationError) else error
            raise InputError(
                f"The wikipedia matcher cannot use {self.url}: {cause}. Try again, which resumes from the "
                f"cache, or set {URL_VARIABLE} to another MediaWiki API."
            ) from None
        if not pages or pages[0].missing or pages[0].invalid:
            return Concept()
        page = pages[0]
        return Concept(
            synonyms={named.title for named in (page, *page.redirects)},
            gloss=set(re.findall(r"\w{4,}", page.extract.lower())),  # short words are mostly function words
            links={link.title for link in page.links},
            categories={category.title for category in page.categories},
        )
