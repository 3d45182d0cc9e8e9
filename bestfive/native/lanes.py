"""Vectors for kernels, with a *lane* for each of several boards or deals.

Numba would unroll a loop over so few numbers, and never use vector instructions for it. These are
LLVM's own vectors, which it fits to the processor. Those of 16-bit integers take `+`, `-`, `&` and
`|`, and those of 32-bit floats `+` and `*`. A comparison gives a *mask*, with -1 in the lanes where
it holds, so `count - mask` counts those.
"""

import operator
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

from .intrinsics import data_of

LANES = 32
Lanes = Any  # no Python value is one
Operation = Callable[..., Lanes]


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"lanes({item})")


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, lanes: _LanesType) -> None:
        item = manager.lookup(lanes.item).get_value_type()
        super().__init__(manager, lanes, ir.VectorType(item, LANES))


_INTEGERS, _FLOATS = _LanesType(types.int16), _LanesType(types.float32)


def _intrinsic(arguments: int, typed: Callable[..., Any]) -> Operation:
    """Numba counts an intrinsic's arguments from its definition."""
    typers = {
        1: lambda typing, a: typed(a),
        2: lambda typing, a, b: typed(a, b),
        3: lambda typing, a, b, c: typed(a, b, c),
    }
    return cast(Operation, intrinsic(typers[arguments]))


def _instruction(signature: Any, emit: Callable[..., Any]) -> Operation:
    """From a function of LLVM's builder and the operands."""

    def generate(context: Any, builder: Any, _: Any, operands: Any) -> Any:
        return emit(builder, *operands)

    return _intrinsic(len(signature.args), lambda *_: (signature, generate))


def _on_a_row(
    arguments: int, signature: Callable[[Any], Any], emit: Callable[..., Any]
) -> Operation:
    """The same with a contiguous array of LANES items first, which `emit` gets as a pointer."""

    def generate(context: Any, builder: Any, typed: Any, operands: Any) -> Any:
        row = typed.args[0]
        vector = ir.VectorType(context.get_data_type(row.dtype), LANES)
        pointer = builder.bitcast(data_of(context, builder, row, operands[0]), vector.as_pointer())
        return emit(builder, pointer, *operands[1:])

    return _intrinsic(arguments, lambda row, *_: (signature(row), generate))


def _picked(builder: Any, vector: Any, places: list[int]) -> Any:
    order = ir.VectorType(ir.IntType(32), len(places))(places)
    return builder.shuffle_vector(vector, vector, order)


def _repeated(builder: Any, value: Any) -> Any:
    one = ir.VectorType(value.type, 1)(ir.Undefined)
    return _picked(builder, builder.insert_element(one, value, ir.IntType(32)(0)), [0] * LANES)


def _where(builder: Any, mask: Any, a: Any, b: Any) -> Any:
    return builder.select(builder.icmp_signed("<", mask, mask.type(None)), a, b)


def _comparison(symbol: str) -> Operation:
    return _instruction(
        _INTEGERS(_INTEGERS, _INTEGERS),
        lambda builder, a, b: builder.sext(builder.icmp_signed(symbol, a, b), a.type),
    )


def _total(builder: Any, vector: Any) -> Any:
    while (half := vector.type.count // 2) >= 8:  # eight lanes fill the least vector register
        low, high = (_picked(builder, vector, [*range(at, at + half)]) for at in (0, half))
        vector = builder.add(low, high)
    wide = builder.sext(vector, ir.VectorType(ir.IntType(32), 8))
    name, reduction = "llvm.vector.reduce.add.v8i32", ir.FunctionType(ir.IntType(32), [wide.type])
    found = builder.call(cgutils.get_or_insert_function(builder.module, reduction, name), [wide])
    return builder.sext(found, ir.IntType(64))


def _store(builder: Any, pointer: Any, vector: Any) -> None:
    builder.store(vector, pointer, align=1)


def _add_where(builder: Any, pointer: Any, mask: Any, amount: Any) -> None:
    amounts = _repeated(builder, amount)
    added = _where(builder, mask, amounts, amounts.type(None))
    _store(builder, pointer, builder.fadd(builder.load(pointer, align=1), added))


# `load(row)` and `store(row, lanes)`.
load = _on_a_row(
    1, lambda row: _LanesType(row.dtype)(row), lambda builder, at: builder.load(at, align=1)
)
store = _on_a_row(2, lambda row: types.void(row, _LanesType(row.dtype)), _store)
# `add_where(row, mask, amount)`, for a row of 64-bit floats.
add_where = _on_a_row(3, lambda row: types.void(row, _INTEGERS, types.float64), _add_where)
# One number in every lane.
every_lane = _instruction(
    _INTEGERS(types.int64), lambda builder, a: _repeated(builder, builder.trunc(a, ir.IntType(16)))
)
every_float_lane = _instruction(_FLOATS(types.float32), _repeated)
equal, below = _comparison("=="), _comparison("<")
greater_of = _instruction(
    _INTEGERS(_INTEGERS, _INTEGERS),
    lambda builder, a, b: builder.select(builder.icmp_signed(">", a, b), a, b),
)
# `where(mask, a, b)` has a's lanes where the mask holds, and else b's.
where = _instruction(_INTEGERS(_INTEGERS, _INTEGERS, _INTEGERS), _where)
# The sum of the lanes, each of which must be within 32,767 * 8 / LANES of 0.
total: Callable[[Lanes], int] = _instruction(types.int64(_INTEGERS), _total)


def _offer(lanes: _LanesType, symbol: Any, emit: Callable[..., Any]) -> None:
    instruction = _instruction(lanes(lanes, lanes), emit)

    def for_types(a, b):  # type: ignore[no-untyped-def] # Numba wants it to match the lambda
        return (lambda a, b: instruction(a, b)) if a == b == lanes else None

    overload(symbol, jit_options={"_nrt": False, "forceinline": True})(for_types)


_offer(_INTEGERS, operator.add, ir.IRBuilder.add)
_offer(_INTEGERS, operator.sub, ir.IRBuilder.sub)
_offer(_INTEGERS, operator.and_, ir.IRBuilder.and_)
_offer(_INTEGERS, operator.or_, ir.IRBuilder.or_)
# "contract" lets a product and a sum be one instruction.
_offer(_FLOATS, operator.add, lambda builder, a, b: builder.fadd(a, b, flags=["contract"]))
_offer(_FLOATS, operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=["contract"]))
