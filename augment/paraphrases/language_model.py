"""Asks an OpenAI-compatible model for paraphrases. It sees the standard's own words, never a user's table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import prompts
from retrieval.standards.model import Entity
from tabular.errors import InputError

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-4o"
RETRIES = 2
DESCRIPTION_LENGTH = 500
TOKENS_A_NAME = 50  # small local models ramble; OpenAI's don't, and its newer ones refuse the bound
LONGEST_KEPT = 200  # characters; enough to show why a text was too long

_SEPARATOR = re.compile(r"[,;\n，、；]")
_BULLET = re.compile(r"^\s*(?:\d+[.)]|[-*•])\s+")


@dataclass(frozen=True)
class Endpoint:
    url: str
    model: str
    key: str = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


def _is_openai(url: str) -> bool:
    return urlsplit(url)[:2] == urlsplit(OPENAI_URL)[:2]


def endpoint_from(settings: Mapping[str, str], model: str | None = None) -> Endpoint | None:
    """None if no model is set up. OPENAI_API_KEY goes to OpenAI alone; other hosts have their own key."""
    url = settings.get("OPENAI_BASE_URL") or OPENAI_URL
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise InputError("OPENAI_BASE_URL must be an http or https URL, such as http://localhost:8080/v1.")
    key = settings.get("OPENAI_API_KEY" if _is_openai(url) else "ANCHORMATCH_LLM_KEY", "").strip()
    if _is_openai(url) and not key:
        return None
    if not (key.isascii() and key.isprintable()):
        raise InputError("The language model's key holds a character that no key has. Set it again.")
    return Endpoint(url, model or settings.get("ANCHORMATCH_LLM_MODEL") or DEFAULT_MODEL, key)


def prompt_for(entity: Entity, path: str, count: int, language: str | None) -> str:
    attribute = entity.by_path[path]
    return prompts.fill(
        "paraphrase",
        entity=entity.name,
        names=", ".join(dict.fromkeys([path, *attribute.labels.values()])),
        description=attribute.description[:DESCRIPTION_LENGTH] or "as its name says",
        count=count,
        language=language or "the languages of the names above",
    )


def names_in(reply: str) -> list[str]:
    """The items of a list, without the introduction, bullets and quotes that models add."""
    lines = (line.rpartition(":")[2] for line in reply.splitlines() if not line.startswith("```"))
    items = (_BULLET.sub("", item) for line in lines for item in _SEPARATOR.split(line))
    return [name[:LONGEST_KEPT] for item in items if (name := item.strip(" \t.。\"'`*[]“”‘’"))]


class Paraphraser:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        from openai import OpenAI

        self._endpoint = endpoint
        self._timeout = timeout
        key = endpoint.key or "none"  # the client would fall back to OPENAI_API_KEY
        self._client = OpenAI(
            base_url=endpoint.url,
            api_key=key,
            default_headers={"Authorization": f"Bearer {key}"},  # wins over OPENAI_CUSTOM_HEADERS
            timeout=timeout,
            max_retries=RETRIES,
        )

    def close(self) -> None:
        self._client.close()

    def ask(self, prompt: str, count: int) -> list[str]:
        """Up to `count` names; none if the model refuses."""
        import openai

        host = self._endpoint.host
        try:
            completion = self._client.chat.completions.create(
                model=self._endpoint.model,
                messages=[{"role": "user", "content": prompt}],
                max_tokens=openai.omit if _is_openai(self._endpoint.url) else TOKENS_A_NAME * (count + 1),
            )
            return names_in(completion.choices[0].message.content or "")[:count]
        except openai.APITimeoutError:
            raise InputError(f"{host} gave no answer in {self._timeout:g} s. Raise `timeout`.") from None
        except openai.APIConnectionError:
            raise InputError(f"Cannot reach {host}. Check the network and OPENAI_BASE_URL.") from None
        except openai.APIStatusError as error:
            # Its body is not passed on, since servers quote the key in it.
            raise InputError(
                f"{host} answered {error.status_code}. {self._advice(error.status_code)}"
            ) from None
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
            raise InputError(f"{host} sent no chat completion. Check OPENAI_BASE_URL.") from None

    def _advice(self, status: int) -> str:
        if status in (401, 403):
            return "Check the key: OPENAI_API_KEY for OpenAI, ANCHORMATCH_LLM_KEY for any other host."
        if status == 429:
            return "Its rate limit or your quota is used up. Try again later."
        if status < 500:
            return f"Check that it serves the chat model {self._endpoint.model!r}, or choose another `model`."
        return "Try again later."
