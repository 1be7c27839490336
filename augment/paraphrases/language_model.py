"""A client of the OpenAI-compatible model that the environment names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from augment.paraphrases.model_replies import without_thinking
from tabular.errors import InputError

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-4o"
RETRIES = 2
PARALLEL_REQUESTS = 4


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


class LanguageModel:
    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        from openai import Omit, OpenAI

        self._endpoint = endpoint
        self._timeout = timeout
        key = endpoint.key or "none"  # the client would fall back to OPENAI_API_KEY
        headers: dict[str, Any] = {"Authorization": f"Bearer {key}"}  # wins over OPENAI_CUSTOM_HEADERS
        if not _is_openai(endpoint.url):
            headers |= {"OpenAI-Organization": Omit(), "OpenAI-Project": Omit()}
        self._client = OpenAI(
            base_url=endpoint.url,
            api_key=key,
            default_headers=headers,
            timeout=timeout,
            max_retries=RETRIES,
        )

    def close(self) -> None:
        self._client.close()

    def ask(self, prompt: str) -> str:
        """The answer without any thinking. It is empty if the model refuses."""
        import openai

        host = self._endpoint.host
        try:
            # With no bound on tokens: reasoning models refuse one, or spend it all on thinking.
            completion = self._client.chat.completions.create(
                model=self._endpoint.model, messages=[{"role": "user", "content": prompt}]
            )
            choice = completion.choices[0]
            answer = without_thinking(choice.message.content or "")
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
        if not answer and choice.finish_reason == "length":
            raise InputError(
                f"{self._endpoint.model} used up its tokens before it answered. "
                f"Raise the limit at {host}, or choose a `model` that thinks less."
            )
        return answer

    def _advice(self, status: int) -> str:
        if status in (401, 403):
            return "Check the key: OPENAI_API_KEY for OpenAI, ANCHORMATCH_LLM_KEY for any other host."
        if status == 429:
            return "Its rate limit or your quota is used up. Try again later."
        if status < 500:
            return f"Check that it serves the chat model {self._endpoint.model!r}, or choose another `model`."
        return "Try again later."
