"""Names for what kernels take."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
Record = Any  # an element of a structured array
