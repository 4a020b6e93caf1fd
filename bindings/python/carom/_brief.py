"""Short descriptions of values, for messages."""

import reprlib
import sys
import textwrap
from typing import Any

import numpy as np


class _Brief(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 2
        self.maxother = 80

    def repr1(self, x: Any, level: int) -> str:
        """An array, a column or a table is described by its type and size, not by its contents."""
        kind = type(x).__name__
        if isinstance(x, np.ndarray):
            return f"<{'structured' if x.dtype.names else x.dtype} array of shape {x.shape}>"
        if hasattr(x, "__getitem__") and hasattr(x, "__len__") and not isinstance(x, type):
            if isinstance(shape := getattr(x, "shape", None), tuple) and shape:
                return f"<{kind} of shape {shape}>"
            if hasattr(x, "columns"):
                return f"<{kind} of {len(x)} rows>"
        # Python refuses to print an integer of thousands of digits.
        if isinstance(x, int) and x.bit_length() > sys.float_info.max_exp:
            return f"<{kind} of {x.bit_length()} bits>"
        return super().repr1(x, level)


def brief(value: object) -> str:
    """At most one line, however large the value is."""
    return textwrap.shorten(_Brief().repr(value), 120, placeholder=" ...")
