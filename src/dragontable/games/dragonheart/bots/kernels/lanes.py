"""32 floats that stay in registers. Numba's own vectoriser keeps a layer's sums in memory, which is far slower."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 32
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


def _zeros(_: Any) -> Any:
    return _LANES(), lambda *_: _ZEROS


def _count_bits(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


count_bits = _intrinsic(_count_bits)
load, store, add_scaled, rectify, zeros = map(_intrinsic, (_load, _store, _add_scaled, _rectify, _zeros))
