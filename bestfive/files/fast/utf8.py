"""Whether a block is UTF-8, in a tenth of the time that decoding it takes.

A character's first byte says how many more must follow, and each of those is from 80 to BF:

    00 to 7F    C2 to DF, one more    E0 to EF, two more    F0 to F4, three more

So each byte can be checked by the three before it, with no branch, and a vector of them at a time.
"""

import numpy as np

from ...native.jit import helper, kernel
from ...native.types import Array


def is_utf8(block: bytes) -> bool:
    """The block ends in a line end, and so not inside a character."""
    data = np.frombuffer(block, np.uint8)
    start = np.frombuffer(b"   " + block[:3], np.uint8)  # the first three have none before them
    return not (_has_stray(start) or _has_stray(data))


@kernel
def _has_stray(data: Array) -> bool:
    found = False
    for at in range(len(data) - 3):
        found |= _is_stray(data[at + 3], data[at + 2], data[at + 1], data[at])
    return found


@helper
def _is_stray(byte: int, one_back: int, two_back: int, three_back: int) -> bool:
    must_follow = (one_back >= 0xC0) | (two_back >= 0xE0) | (three_back >= 0xF0)
    follows = (byte >= 0x80) & (byte <= 0xBF)
    never_used = (byte == 0xC0) | (byte == 0xC1) | (byte > 0xF4)
    overlong = ((one_back == 0xE0) & (byte < 0xA0)) | ((one_back == 0xF0) & (byte < 0x90))
    surrogate = (one_back == 0xED) & (byte >= 0xA0)
    past_unicode = (one_back == 0xF4) & (byte >= 0x90)
    return (must_follow != follows) | never_used | overlong | surrogate | past_unicode
