"""The base of the results: read from a reply, and unchangeable all the way down."""

from typing import Any, NoReturn, Self

from pydantic import BaseModel, ConfigDict, model_validator


class FrozenDict(dict[Any, Any]):
    """Still a dict, so that it compares, pickles and turns into JSON as one."""

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise TypeError("A result cannot be changed. Change a copy, as made by dict().")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return FrozenDict({key: _frozen(item) for key, item in value.items()})
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


class Result(BaseModel):
    """Fields that a newer server adds are kept too."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    @model_validator(mode="after")
    def _freeze(self) -> Self:
        for fields in (self.__dict__, self.__pydantic_extra__ or {}):
            fields.update({name: _frozen(value) for name, value in fields.items()})
        return self

    def __str__(self) -> str:
        return repr(self)
