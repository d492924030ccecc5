#pragma once

#include "encoders/semantics/tensor/compute.h"

#include <mlir/IR/AffineMap.h>

namespace assay {

/// The value of an affine expression in wrapping arithmetic, and where that is not its meaning.
struct AffineValue {
  Term value;
  Term overflows;
  Term dividesBadly; ///< By a number that is not positive.
};

/// The dimensions and the symbols have `width` bits.
AffineValue evaluate(Graph& graph, mlir::AffineExpr expression, llvm::ArrayRef<Term> dimensions,
                     llvm::ArrayRef<Term> symbols = {}, unsigned width = indexBits);

/// Whether the last operation is `floordiv`, `ceildiv` or `mod`.
inline bool isDivision(mlir::AffineExpr expression) {
  return mlir::isa<mlir::AffineBinaryOpExpr>(expression) &&
         expression.getKind() > mlir::AffineExprKind::Mul;
}

/// Whether it is a sum of multiples of its variables, and a constant.
bool isLinear(mlir::AffineExpr expression);

/// The factor of each dimension in a linear expression without symbols.
llvm::SmallVector<std::int64_t> slopesOf(Graph& graph, mlir::AffineExpr expression,
                                         unsigned dimensions);

/// The index that a map without symbols gives at a point.
Index place(Graph& graph, mlir::AffineMap map, IndexRef point);

/// A tensor as read through a map, by a nest of these sizes whose point has the coordinate of loop
/// `order[i]` in place `i`.
Access accessThrough(const Tensor& tensor, mlir::AffineMap map, ShapeRef loops,
                     llvm::ArrayRef<unsigned> order);
/// Puts the coordinates of such a point back in the order of the loops.
Index inLoopOrder(IndexRef point, llvm::ArrayRef<unsigned> order);

} // namespace assay
