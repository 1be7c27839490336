import pytest

from augment.paraphrases.language_model import endpoint_from
from augment.paraphrases.model_replies import names_in
from tabular.errors import InputError

KEYS = {"OPENAI_API_KEY": "for-openai", "ANCHORMATCH_LLM_KEY": "for-another"}


@pytest.mark.parametrize(
    ("url", "key"),
    [
        ("", "for-openai"),
        ("https://api.openai.com/v1", "for-openai"),
        ("http://api.openai.com/v1", "for-another"),
        ("https://api.openai.com.example/v1", "for-another"),
        ("https://api.openai.com@other.example/v1", "for-another"),
        ("http://localhost:8080/v1", "for-another"),
    ],
)
def test_each_host_gets_its_own_key(url, key):
    endpoint = endpoint_from(KEYS | {"OPENAI_BASE_URL": url})
    assert endpoint.key == key
    assert key not in repr(endpoint)


def test_without_a_key_or_a_url_there_is_no_model():
    assert endpoint_from({}) is None


@pytest.mark.parametrize("settings", [{"OPENAI_BASE_URL": "localhost:8080"}, {"OPENAI_API_KEY": "se\ncret"}])
def test_a_bad_setting_is_named_but_not_quoted(settings):
    with pytest.raises(InputError) as refusal:
        endpoint_from(settings)
    assert "cret" not in str(refusal.value)


@pytest.mark.parametrize(
    "reply",
    [
        "관경, pipe size, 1st bore",
        "Sure! Here are three names:\n\n1. **관경**\n2) `pipe size`\n- 1st bore.",
        'Names: "관경"、"pipe size"; "1st bore"',
        '["관경", "pipe size", "1st bore"]',
        '```json\n["관경", "pipe size", "1st bore"]\n```',
    ],
)
def test_lists_as_models_write_them(reply):
    assert names_in(reply) == ["관경", "pipe size", "1st bore"]
