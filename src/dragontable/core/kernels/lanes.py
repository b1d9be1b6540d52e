"""32 floats that stay in registers. Numba's own vectoriser keeps a layer's sums in memory, which is far slower."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from dragontable.core.kernels import helper

WIDTH = 32
_ONE = np.uint64(1)
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


class _Lanes(types.Type):
    pass


_models: Any = models
_cgutils: Any = cgutils
_intrinsic: Any = intrinsic
_LANES = _Lanes("Lanes")
register_model(_Lanes)(lambda manager, kind: _models.PrimitiveModel(manager, kind, _VECTOR))


def _address(context: Any, builder: Any, kind: Any, array: Any, row: Any, column: Any) -> Any:
    matrix = context.make_array(kind)(context, builder, array)
    return builder.bitcast(
        _cgutils.get_item_pointer(context, builder, kind, matrix, [row, column]), _VECTOR.as_pointer()
    )


def _load(_: Any, matrix: Any, row: Any, column: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, matrix, *args), align=4)

    return _LANES(matrix, types.intp, types.intp), emit


def _store(_: Any, matrix: Any, row: Any, column: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.store(args[3], _address(context, builder, matrix, *args[:3]), align=4)

    return types.void(matrix, types.intp, types.intp, _LANES), emit


def _add_scaled(_: Any, total: Any, lanes: Any, scale: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        first = builder.insert_element(_ZEROS, args[2], ir.IntType(32)(0))
        spread = builder.shuffle_vector(first, _ZEROS, ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), None))
        return builder.fadd(args[0], builder.fmul(args[1], spread, flags=["contract"]), flags=["contract"])

    return _LANES(_LANES, _LANES, types.float32), emit


def _rectify(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", args[0], _ZEROS), args[0], _ZEROS)

    return _LANES(_LANES), emit


def _multiply(_: Any, one: Any, other: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda context, builder, signature, args: builder.fmul(*args)


def _nonzeros(_: Any, lanes: Any) -> Any:
    """A bit for each lane that is not zero."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered("!=", args[0], _ZEROS), ir.IntType(WIDTH))
        return builder.zext(bits, ir.IntType(64))

    return types.uint64(_LANES), emit


def _zeros(_: Any) -> Any:
    return _LANES(), lambda *_: _ZEROS


def _count_bits(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


count_bits, multiply, nonzeros = map(_intrinsic, (_count_bits, _multiply, _nonzeros))
load, store, add_scaled, rectify, zeros = map(_intrinsic, (_load, _store, _add_scaled, _rectify, _zeros))


@helper
def run_layer(weights: NDArray[np.float32], units: NDArray[np.float32], source: int, is_last: bool) -> None:
    """Work out the next row of `units` from row `source`. The weights' last row is the bias.

    Both widths are multiples of WIDTH. Most units are at zero, so only the weights of the others are read.
    """
    inputs, outputs = weights.shape[0] - 1, weights.shape[1]
    for column in range(0, outputs, 2 * WIDTH):
        has_right = column + WIDTH < outputs
        left, right = load(weights, inputs, column), load(weights, inputs, column + WIDTH * has_right)
        for first in range(0, inputs, 2 * WIDTH):
            active = nonzeros(load(units, source, first))
            if first + WIDTH < inputs:
                active |= nonzeros(load(units, source, first + WIDTH)) << np.uint64(WIDTH)
            while active:
                unit = np.uint64(first + count_bits(~active & active - _ONE))
                active &= active - _ONE
                left = add_scaled(left, load(weights, unit, column), units[source, unit])
                if has_right:
                    right = add_scaled(right, load(weights, unit, column + WIDTH), units[source, unit])
        store(units, source + 1, column, left if is_last else rectify(left))
        if has_right:
            store(units, source + 1, column + WIDTH, right if is_last else rectify(right))
