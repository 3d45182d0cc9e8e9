"""All the Numba code: arrays in, arrays out. Imported only by jobs that are big enough to gain.

Kernels allocate nothing and check nothing that their callers have checked.
"""

from ..loading import require

require("numpy")
require("numba")
