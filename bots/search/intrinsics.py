"""Hard's hottest loop, written in LLVM's portable vector instructions.

numba would keep the sums in memory. Here they stay in registers, which is several times faster.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic

from bots.search.uncompiled import WIDTH


def _add_rows(typing: Any, total: Any, matrix: Any, picks: Any, factors: Any, count: Any) -> Any:
    """`total += factors[:count] @ matrix[picks[:count]]`, for contiguous float32 rows of WIDTH numbers."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        total, matrix, picks, factors = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:4], arguments[:4], strict=True)
        )
        row, lane = ir.VectorType(ir.FloatType(), WIDTH), ir.IntType(32)
        total, matrix = (builder.bitcast(data, row.as_pointer()) for data in (total, matrix))
        sums = cgutils.alloca_once_value(builder, builder.load(total, align=4))
        with cgutils.for_range(builder, arguments[4]) as loop:
            pick, factor = (builder.load(builder.gep(data, [loop.index])) for data in (picks, factors))
            first = builder.insert_element(row(None), factor, lane(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(lane, WIDTH)(None))
            term = builder.fmul(
                builder.load(builder.gep(matrix, [pick]), align=4), spread, flags=["contract"]
            )
            builder.store(builder.fadd(builder.load(sums), term, flags=["contract"]), sums)
        builder.store(builder.load(sums), total, align=4)

    return types.void(total, matrix, picks, factors, types.intp), generate


def _add_to_rows(typing: Any, matrix: Any, picks: Any, term: Any, count: Any) -> Any:
    """`matrix[picks[:count]] += term`, which is how training goes back through `add_rows`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        matrix, picks, term = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:3], arguments[:3], strict=True)
        )
        row = ir.VectorType(ir.FloatType(), WIDTH).as_pointer()
        matrix, term = builder.bitcast(matrix, row), builder.load(builder.bitcast(term, row), align=4)
        with cgutils.for_range(builder, arguments[3]) as loop:
            place = builder.gep(matrix, [builder.load(builder.gep(picks, [loop.index]))])
            builder.store(builder.fadd(builder.load(place, align=4), term), place, align=4)

    return types.void(matrix, picks, term, types.intp), generate


leading_zeros: Any = numbers.leading_zeros
trailing_zeros: Any = numbers.trailing_zeros
add_rows: Any = intrinsic(_add_rows)
add_to_rows: Any = intrinsic(_add_to_rows)
