"""Kernels that are compiled for size.

LLVM unrolls a loop over the seats as if it ran thousands of times, and again in each function that calls its function.
Large kernels that are full of such loops compile four times as fast without that.
"""

from typing import Any

from numba import types
from numba.core import compiler, compiler_machinery, ir, untyped_passes
from numba.extending import intrinsic

from dragontable.core import kernels
from dragontable.core.kernels import Function

_compiler: Any = compiler
_machinery: Any = compiler_machinery
_ir: Any = ir
_intrinsic: Any = intrinsic


def _mark_function(_: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        builder.function.attributes.add("optsize")
        return context.get_dummy_value()

    return types.void(), emit


_MARK = _intrinsic(_mark_function)


@_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _CallMark(_machinery.FunctionPass):  # type: ignore[misc]
    _name = "dragontable_compact"

    def __init__(self) -> None:
        _machinery.FunctionPass.__init__(self)

    def run_pass(self, state: Any) -> bool:
        block = state.func_ir.blocks[min(state.func_ir.blocks)]
        mark, result = (block.scope.make_temp(block.loc) for _ in range(2))
        block.insert_before_terminator(_ir.Assign(_ir.Global("mark", _MARK, block.loc), mark, block.loc))
        block.insert_before_terminator(_ir.Assign(_ir.Expr.call(mark, (), (), block.loc), result, block.loc))
        return True


class _Compiler(_compiler.CompilerBase):  # type: ignore[misc]
    def define_pipelines(self) -> list[Any]:
        passes = _compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        passes.add_pass_after(_CallMark, untyped_passes.TranslateByteCode)
        passes.finalize()
        return [passes]


def kernel(function: Function) -> Function:
    return kernels.kernel(function, pipeline_class=_Compiler)


def helper(function: Function) -> Function:
    return kernels.helper(function, pipeline_class=_Compiler)
