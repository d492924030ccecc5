#include "encoders/mlir/affine/expressions.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Kind = mlir::AffineExprKind;

/// Rounds down, for a positive divisor. Unsigned division is all that a solver then sees.
Term floorQuotient(Term dividend, Term divisor) {
  if (divisor.isConstant() && divisor.value().isPowerOf2())
    return ashr(dividend, constantLike(divisor, divisor.value().logBase2()));
  return ite(signBit(dividend), ~udiv(~dividend, divisor), udiv(dividend, divisor));
}

Term modulus(Term dividend, Term divisor) {
  const Term largest = divisor - constantLike(divisor, 1);
  if (divisor.isConstant() && divisor.value().isPowerOf2())
    return dividend & largest;
  return ite(signBit(dividend), largest - urem(~dividend, divisor), urem(dividend, divisor));
}

Term apply(Kind kind, Term left, Term right, AffineValue& faults) {
  if (kind == Kind::Add) {
    const Term sum = plus(left, right);
    if (sum != left && sum != right)
      faults.overflows |= (signBit(left) ^ signBit(sum)) & (signBit(right) ^ signBit(sum));
    return sum;
  }
  if (kind == Kind::Mul) {
    faults.overflows |= smulOverflows(left, right);
    return times(left, right);
  }
  faults.dividesBadly |= sle(right, zeroLike(right));
  if (kind == Kind::Mod)
    return modulus(left, right);
  if (kind == Kind::FloorDiv)
    return floorQuotient(left, right);
  return floorQuotient(left, right) +
         zeroExtendOrTruncate(ne(modulus(left, right), zeroLike(left)), left.width());
}

} // namespace

AffineValue evaluate(Graph& graph, mlir::AffineExpr expression, llvm::ArrayRef<Term> dimensions,
                     llvm::ArrayRef<Term> symbols, unsigned width) {
  AffineValue result{{}, graph.boolean(false), graph.boolean(false)};
  llvm::SmallVector<Term> stack;
  expression.walk([&](mlir::AffineExpr part) {
    if (const auto dimension = mlir::dyn_cast<mlir::AffineDimExpr>(part)) {
      stack.push_back(dimensions[dimension.getPosition()]);
    } else if (const auto symbol = mlir::dyn_cast<mlir::AffineSymbolExpr>(part)) {
      stack.push_back(symbols[symbol.getPosition()]);
    } else if (const auto constant = mlir::dyn_cast<mlir::AffineConstantExpr>(part)) {
      stack.push_back(graph.constant(width, constant.getValue()));
    } else {
      const Term right = stack.pop_back_val();
      stack.back() = apply(part.getKind(), stack.back(), right, result);
    }
  });
  result.value = stack.back();
  return result;
}

bool isLinear(mlir::AffineExpr expression) {
  bool divides = !expression.isPureAffine();
  expression.walk([&](mlir::AffineExpr part) { divides |= isDivision(part); });
  return !divides;
}

llvm::SmallVector<std::int64_t> slopesOf(Graph& graph, mlir::AffineExpr expression,
                                         unsigned dimensions) {
  const Shape origin(dimensions, indexConstant(graph, 0));
  const Term start = evaluate(graph, expression, origin).value;
  llvm::SmallVector<std::int64_t> slopes;
  for (unsigned dimension = 0; dimension < dimensions; ++dimension) {
    Shape unit = origin;
    unit[dimension] = indexConstant(graph, 1);
    slopes.push_back((evaluate(graph, expression, unit).value - start).value().getSExtValue());
  }
  return slopes;
}

Index place(Graph& graph, mlir::AffineMap map, IndexRef point) {
  Index index;
  for (mlir::AffineExpr result : map.getResults())
    if (const auto loop = mlir::dyn_cast<mlir::AffineDimExpr>(result))
      index.push_back(point[loop.getPosition()]);
    else
      index.emplace_back(evaluate(graph, result, valuesOf(point)).value);
  return index;
}

Index inLoopOrder(IndexRef point, llvm::ArrayRef<unsigned> order) {
  Index index(order.size());
  for (auto [coordinate, loop] : llvm::zip_equal(point.take_back(order.size()), order))
    index[loop] = coordinate;
  return index;
}

Access accessThrough(const Tensor& tensor, mlir::AffineMap map, ShapeRef loops,
                     llvm::ArrayRef<unsigned> order) {
  bool isOneToOne = true;
  for (auto [loop, size] : llvm::enumerate(loops))
    isOneToOne &= staticCount(size) == 1U ||
                  map.getResultPosition(mlir::getAffineDimExpr(loop, map.getContext()));
  const auto read = [tensor, map, order = llvm::to_vector(order)](IndexRef point) {
    if (tensor.rank() == 0)
      return Index();
    return place(tensor.shape().front().graph(), map, inLoopOrder(point, order));
  };
  return {tensor, read, isOneToOne};
}

} // namespace assay
