"""Machine instructions that Numba does not offer.

Each is written as Numba's manual writes an intrinsic: a function of the arguments' types, which
returns a signature and a `generate` that emits LLVM code. A comment says how each is called.
"""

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


# Any integer as an int64. Numba keeps `int(unsigned)` unsigned, and makes a float of a mix.
signed = _instruction(1, lambda builder, a: a)
count_bits = _instruction(1, lambda builder, a: builder.ctpop(a))
# The place of a mask's lowest or highest bit, from 0. The mask must not be empty.
lowest_bit = _instruction(1, lambda builder, a: builder.cttz(a, cgutils.true_bit))
highest_bit = _instruction(
    1, lambda builder, a: builder.xor(builder.ctlz(a, cgutils.true_bit), a.type(63))
)
# The two halves of an unsigned 128-bit product. Numba's own `*` takes overflow to be impossible.
high_product = _instruction(2, _high_product)
low_product = _instruction(2, lambda builder, a, b: builder.mul(a, b))
# A sum that may overflow, and then keeps its low 64 bits.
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


def data_of(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    """A pointer to an array's first item."""
    return context.make_array(array_type)(context, builder, array).data


def _word_at(typing: Any, source: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, operands: Any) -> Any:
        place = builder.gep(data_of(context, builder, source, operands[0]), [operands[1]])
        word = builder.load(builder.bitcast(place, ir.IntType(64).as_pointer()), align=1)
        return word if sys.byteorder == "little" else builder.bswap(word)

    return types.int64(source, types.int64), generate


# Eight bytes of a contiguous array of bytes, the first of them lowest.
word_at: Callable[[Any, int], int] = intrinsic(_word_at)


def _copy_items(typing: Any, target: Any, to: Any, source: Any, start: Any, size: Any) -> Any:
    def generate(context: Any, builder: Any, _: Any, operands: Any) -> None:
        into = data_of(context, builder, target, operands[0])
        out_of = data_of(context, builder, source, operands[2])
        places = builder.gep(into, [operands[1]]), builder.gep(out_of, [operands[3]])
        cgutils.raw_memcpy(builder, *places, operands[4], target.dtype.bitwidth // 8)

    return types.void(target, types.int64, source, types.int64, types.int64), generate


# `copy_items(target, to, source, start, size)` is `target[to:][:size] = source[start:][:size]`,
# for contiguous arrays of one type that do not overlap.
copy_items: Callable[[Any, int, Any, int, int], None] = intrinsic(_copy_items)


COLUMNS_AT_ONCE = 16  # the columns that `mark_greatest` compares at once


def _mark_greatest(typing: Any, table: Any, rows: Any, marks: Any) -> Any:
    vector = ir.VectorType(ir.IntType(16), COLUMNS_AT_ONCE)

    def generate(context: Any, builder: Any, _: Any, operands: Any) -> None:
        data = builder.bitcast(data_of(context, builder, table, operands[0]), vector.as_pointer())
        out = builder.bitcast(data_of(context, builder, marks, operands[2]), vector.as_pointer())
        ones, zeros = vector([1] * COLUMNS_AT_ONCE), vector([0] * COLUMNS_AT_ONCE)
        # For each column: the greatest value so far, the rows that have it, and this row's bit.
        variables = [cgutils.alloca_once_value(builder, start) for start in (ones, zeros, ones)]
        with cgutils.for_range(builder, operands[1]) as loop:
            best, marked, bit = map(builder.load, variables)
            row = builder.load(builder.gep(data, [loop.index]), align=2)
            above, below = builder.icmp_signed(">", row, best), builder.icmp_signed("<", row, best)
            kept, added = builder.select(above, zeros, marked), builder.select(below, zeros, bit)
            after = (
                builder.select(above, row, best),
                builder.or_(kept, added),
                builder.add(bit, bit),
            )
            for value, variable in zip(after, variables, strict=True):
                builder.store(value, variable)
        builder.store(builder.load(variables[1]), out, align=2)

    return types.void(table, types.int64, marks), generate


# `mark_greatest(table, rows, marks)` looks down each column of a 16-bit table, and sets its mark to
# a bit for each row that has the greatest value: 7, 3, 7 gives 0b101, and all zeros give 0. Numba
# would unroll so short a loop, and never use vector instructions for it.
mark_greatest: Callable[[Any, int, Any], None] = intrinsic(_mark_greatest)


def _unsigned(typing: Any, value: Any) -> Any:
    return types.uint64(types.int64), lambda context, builder, _, operands: operands[0]


# An index that is never negative. Numba counts a negative one from the end, and so would test
# every index that it cannot prove to be positive.
unsigned: Integer = intrinsic(_unsigned)
