"""Why a text is dropped. Apart from the checks, so that listing the tools loads none of them."""

from typing import Literal

from retrieval.store.kinds import FilterReason

GIVEN = "caller"  # stands for the model where the texts came with the call

Reason = (
    FilterReason | Literal["empty", "not_text", "unknown_attribute", "ambiguous_attribute", "name_of_other"]
)
