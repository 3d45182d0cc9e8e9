"""A stream of bytes, in any encoding, as blocks of whole lines in UTF-8."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from io import BufferedIOBase
from itertools import chain

from ..errors import PokerError

LINE_LIMIT = 64 * 1024  # bytes
BLOCK_SIZE = 1 << 22


def decodes(block: bytes) -> bool:
    """Whether a block is UTF-8."""
    try:
        block.decode()
    except UnicodeDecodeError:
        return False
    return True


def read_blocks(
    stream: BufferedIOBase, encoding: str | None = None, is_utf8: Callable[[bytes], bool] = decodes
) -> Iterator[bytes]:
    """Lines as soon as they arrive. A block ends in CR or LF, and line ends are kept as they are.

    Bytes that the encoding lacks stand as their escapes, such as \\xeb, so that none is lost.
    """
    chunks = _chunks(stream)
    head = b""
    while len(head) < 4 and b"\n" not in head and (chunk := next(chunks, b"")):
        head += chunk
    encoding = codecs.lookup(encoding or _encoding_of(head)).name
    start = head[:512].decode(encoding, "ignore")
    if "\0" in start and re.search("[\x01-\x08\x0e-\x19]", start):
        raise PokerError("this is not a text file; unpack it, or save it as CSV")
    if encoding.startswith("utf-8"):
        for block in _whole_lines(chain([head.removeprefix(codecs.BOM_UTF8)], chunks)):
            is_sound = block.isascii() or is_utf8(block)
            yield block if is_sound else block.decode(errors="backslashreplace").encode()
    else:
        texts = codecs.iterdecode(chain([head], chunks), encoding, "backslashreplace")
        try:
            yield from _whole_lines(text.encode(errors="backslashreplace") for text in texts)
        except UnicodeError as error:
            raise PokerError(f"this is not {encoding} text: {error}") from None


def _encoding_of(head: bytes) -> str:
    if head[:4].isascii() and all(head[:4]):
        return "utf-8"  # as the call below would say, whose import is a twentieth of a small job
    from json import detect_encoding

    return detect_encoding(head)


def _chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    try:
        while chunk := stream.read1(BLOCK_SIZE):
            yield chunk
    except OSError as error:
        error.filename = getattr(stream, "name", None)
        raise


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Of a line that is past the limit, little more than the limit is kept."""
    unfinished = b""
    for chunk in chunks:
        end = chunk.rfind(b"\n") + 1
        end = max(end, chunk.rfind(b"\r", end) + 1)
        if end:
            yield unfinished + memoryview(chunk)[:end]
            unfinished = b""
        unfinished += chunk[end : end + LINE_LIMIT + 1 - len(unfinished)]
    if unfinished:
        yield unfinished + b"\n"


def count_lines(block: bytes, end: int) -> int:
    """How many lines end before `end`."""
    return block.count(b"\n", 0, end) + block.count(b"\r", 0, end) - block.count(b"\r\n", 0, end)
