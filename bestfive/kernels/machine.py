"""Machine instructions that Numba does not offer."""

import sys
from collections.abc import Callable
from functools import reduce
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Integer = Callable[..., int]


def _instruction(arguments: int, emit: Callable[..., Any]) -> Integer:
    """An operation on 64-bit integers, from a function of LLVM's builder and the operands."""
    signature = types.int64(*[types.int64] * arguments)

    def generate(context: Any, builder: Any, _: Any, operands: Any) -> Any:
        return emit(builder, *operands)

    if arguments == 1:
        return cast(Integer, intrinsic(lambda typing, a: (signature, generate)))
    return cast(Integer, intrinsic(lambda typing, a, b: (signature, generate)))


def _high_product(builder: Any, a: Any, b: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.lshr(product, wide(64)), a.type)


# Numba keeps `int(unsigned)` unsigned, and turns a mix of the two kinds into a float.
signed = _instruction(1, lambda builder, a: a)
count_bits = _instruction(1, lambda builder, a: builder.ctpop(a))
lowest_bit = _instruction(1, lambda builder, a: builder.cttz(a, cgutils.true_bit))
highest_bit = _instruction(
    1, lambda builder, a: builder.xor(builder.ctlz(a, cgutils.true_bit), a.type(63))
)
# The two halves of an unsigned 128-bit product. Numba's own `*` takes overflow to be impossible.
high_product = _instruction(2, _high_product)
low_product = _instruction(2, lambda builder, a, b: builder.mul(a, b))
wrapping_sum = _instruction(2, lambda builder, a, b: builder.add(a, b))


def _repeats(builder: Any, word: Any) -> Any:
    lanes = builder.bitcast(word, ir.VectorType(ir.IntType(8), 8))

    def turned(step: int) -> Any:
        order = ir.VectorType(ir.IntType(32), 8)([(lane + step) % 8 for lane in range(8)])
        return builder.shuffle_vector(lanes, lanes, order)

    # Eight in a ring: any two are at most four steps apart.
    same = [builder.icmp_unsigned("==", lanes, turned(step)) for step in (1, 2, 3, 4)]
    return builder.bitcast(builder.sext(reduce(builder.or_, same), lanes.type), word.type)


# Not 0 if any two of a word's bytes are equal.
repeats = _instruction(1, _repeats)


def _word_at(typing: Any, source: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, operands: Any) -> Any:
        place = builder.gep(
            context.make_array(source)(context, builder, operands[0]).data, [operands[1]]
        )
        word = builder.load(builder.bitcast(place, ir.IntType(64).as_pointer()), align=1)
        return word if sys.byteorder == "little" else builder.bswap(word)

    return types.int64(source, types.int64), generate


# Eight bytes of a contiguous array of bytes, the first of them lowest.
word_at: Callable[[Any, int], int] = intrinsic(_word_at)


def _copy_bytes(typing: Any, target: Any, to: Any, source: Any, start: Any, size: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, operands: Any) -> None:
        into = context.make_array(target)(context, builder, operands[0]).data
        out_of = context.make_array(source)(context, builder, operands[2]).data
        places = builder.gep(into, [operands[1]]), builder.gep(out_of, [operands[3]])
        cgutils.raw_memcpy(builder, *places, operands[4], 1)

    return types.void(target, types.int64, source, types.int64, types.int64), generate


copy_bytes: Callable[[Any, int, Any, int, int], None] = intrinsic(_copy_bytes)
