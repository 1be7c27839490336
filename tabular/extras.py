"""The optional parts of an install, and the error that names the one to add."""

from importlib.util import find_spec

from tabular.errors import InputError

# Each extra of pyproject.toml, with the modules that show it to be installed.
EXTRAS = {
    "train": ("torch", "sentence_transformers", "peft"),
    "baselines": ("gensim", "matplotlib", "nltk", "sklearn"),
    "flood": ("pyswmm", "swmm_api", "rasterio", "matplotlib", "noto_cjk_sans_jp_regular"),
    "team": ("psycopg",),
}


def is_installed(extra: str) -> bool:
    return all(map(find_spec, EXTRAS[extra]))


def how_to_install(extra: str) -> str:
    # Double quotes, since Windows' shell passes single ones on.
    return f'In anchormatch\'s checkout, run: pip install ".[{extra}]"'


def require(module: str, user: str) -> None:
    """Refuses unless `module` is installed. `user` is what needs it, as the subject of a sentence."""
    if find_spec(module) is None:
        extra = next(extra for extra, modules in EXTRAS.items() if module in modules)
        raise InputError(f"{user} needs {module}, of the {extra} extra. {how_to_install(extra)}")


def require_extra(extra: str, user: str) -> None:
    """As `require`, for the whole of an extra."""
    for module in EXTRAS[extra]:
        require(module, user)
