"""A stream of bytes as blocks of whole lines."""

from collections.abc import Iterator
from io import BufferedIOBase

from ..notation import LINE_LIMIT

BLOCK_SIZE = 1 << 22


def _read(stream: BufferedIOBase) -> bytes:
    try:
        return stream.read1(BLOCK_SIZE)
    except OSError as error:
        error.filename = getattr(stream, "name", None)
        raise


def read_blocks(stream: BufferedIOBase) -> Iterator[bytes]:
    """Whole lines as soon as they arrive, each ending in a plain newline.

    Of a line that is past the limit, little more than the limit is kept.
    """
    unfinished = b""
    after_return = False
    while data := _read(stream):
        if after_return:
            data = data.removeprefix(b"\n")
        after_return = data.endswith(b"\r")
        if b"\r" in data:
            data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        end = data.rfind(b"\n") + 1
        if end:
            yield unfinished + memoryview(data)[:end]
            unfinished = b""
        unfinished += data[end : end + LINE_LIMIT + 1 - len(unfinished)]
    if unfinished:
        yield unfinished + b"\n"
