"""The two papers' systems, selected by name. docs/evaluating.md lists them."""

from eval.matchers.catalogue import matcher_named

__all__ = ["matcher_named"]
