/// The operations of `affine` that compute indices.

#include "encoders/mlir/affine/expressions.h"
#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/overflow.h"

namespace assay {
namespace {

/// The operands' bits, and whether any of them is poison.
std::pair<Shape, Term> readOperands(Site& site, mlir::ValueRange operands) {
  Shape bits;
  Term poison = site.graph().boolean(false);
  for (const Tensor& operand : site.scope()[operands]) {
    const Lane lane = operand.scalar().lanes.front();
    bits.push_back(lane.bits);
    poison |= lane.poison;
  }
  return {bits, poison};
}

Term hasLargeOperand(Site& site) {
  Term isLarge = site.graph().boolean(false);
  for (Term operand : readOperands(site, site.op().getOperands()).first)
    isLarge |= ne(operand, signExtend(truncate(operand, 32), operand.width()));
  return isLarge;
}

Tensor resultOf(Site& site, Term bits, Term poison, Term overflows) {
  TensorRun& run = site.run();
  // Small operands are told apart, so that no everyday input is left out of a search.
  const Term isLarge = hasLargeOperand(site);
  run.overflowsIf(overflows & ~poison & isLarge);
  run.execution().undefinedIf(overflows & ~poison & ~isLarge, std::string(smallIndexOverflows));
  return Value{site.resultElement(), {{bits, poison}}};
}

/// Only symbols can be in a divisor.
Term dividesByPoison(Site& site, mlir::AffineExpr expression, unsigned firstSymbol) {
  Term poison = site.graph().boolean(false);
  expression.walk([&](mlir::AffineExpr part) {
    if (!isDivision(part))
      return;
    const mlir::AffineExpr divisor = mlir::cast<mlir::AffineBinaryOpExpr>(part).getRHS();
    for (unsigned number = firstSymbol; number < site.op().getNumOperands(); ++number)
      if (divisor.isFunctionOfSymbol(number - firstSymbol))
        poison |= site.operand(number).scalar().lanes.front().poison;
  });
  return poison;
}

/// `affine.apply` is the least or the greatest of one result.
template <bool isMaximum> Tensors encodeMap(Site& site) {
  const mlir::AffineMap map = site.attribute<mlir::AffineMapAttr>("map").getValue();
  if (map.getNumResults() == 0)
    site.refuse("of no expression");
  const auto [operands, poison] = readOperands(site, site.op().getOperands());
  Term best;
  Term overflows = site.graph().boolean(false);
  for (mlir::AffineExpr expression : map.getResults()) {
    const AffineValue next =
        evaluate(site.graph(), expression, operands,
                 ShapeRef(operands).drop_front(map.getNumDims()), site.context().indexWidth());
    site.undefinedIf(next.dividesBadly | dividesByPoison(site, expression, map.getNumDims()),
                     "divides by poison or a number that is not positive");
    overflows |= next.overflows;
    best = !best ? next.value
                 : ite(isMaximum ? slt(best, next.value) : slt(next.value, best), next.value, best);
  }
  return {resultOf(site, best, poison, overflows)};
}

/// The basis, with null for an outer bound that is not given.
Shape basisOf(Site& site, mlir::ValueRange dynamic, unsigned count) {
  if (site.context().indexWidth() != indexBits)
    site.refuse("with an `index` of fewer than 64 bits");
  Shape basis = site.indices("static_basis", dynamic);
  if (basis.size() < count)
    basis.insert(basis.begin(), Term());
  return basis;
}

/// The value of `d0 op d1`.
AffineValue combine(Site& site, mlir::AffineExprKind kind, Term left, Term right) {
  mlir::MLIRContext* context = site.op().getContext();
  return evaluate(site.graph(),
                  mlir::getAffineBinaryOpExpr(kind, mlir::getAffineDimExpr(0, context),
                                              mlir::getAffineSymbolExpr(0, context)),
                  left, right);
}

Tensors encodeDelinearize(Site& site) {
  using enum mlir::AffineExprKind;
  const Shape basis =
      basisOf(site, site.op().getOperands().drop_front(), site.op().getNumResults());
  Lane rest = site.operand(0).scalar().lanes.front();
  Shape given;
  llvm::copy_if(basis, std::back_inserter(given),
                [](Term size) { return static_cast<bool>(size); });
  for (Term size : given)
    site.undefinedIf(sle(size, zeroLike(size)), "has a basis that is not positive");
  site.run().overflowsIf(site.run().radix().overflows(given));
  // Canonicalisation takes an outer bound as a promise.
  if (basis.front())
    rest.poison |= ule(site.run().radix().count(basis), rest.bits);
  Tensors results(basis.size());
  for (std::size_t axis = basis.size(); axis-- > 0;) {
    const Term digit = axis == 0 ? rest.bits : combine(site, Mod, rest.bits, basis[axis]).value;
    results[axis] = Value{site.resultElement(), {{digit, rest.poison}}};
    if (axis > 0)
      rest.bits = combine(site, FloorDiv, rest.bits, basis[axis]).value;
  }
  return results;
}

Tensors encodeLinearize(Site& site) {
  using enum mlir::AffineExprKind;
  auto [index, poison] = readOperands(site, site.segment(0));
  const Shape basis = basisOf(site, site.segment(1), index.size());
  const bool isDisjoint = mlir::isa_and_present<mlir::UnitAttr>(site.attribute("disjoint"));
  Term number = site.constant(0);
  Term overflows = site.graph().boolean(false);
  for (auto [axis, coordinate, size] : llvm::enumerate(index, basis)) {
    if (isDisjoint && size)
      poison |= signBit(size) | (axis == 0 ? sle(size, coordinate) : ule(size, coordinate));
    const AffineValue scaled = combine(site, Mul, number, axis == 0 ? number : size);
    const AffineValue sum = combine(site, Add, scaled.value, coordinate);
    number = sum.value;
    overflows |= scaled.overflows | sum.overflows;
  }
  return {resultOf(site, number, poison, overflows)};
}

constexpr OpRow rows[] = {
    {"affine.apply", encodeMap<false>},
    {"affine.min", encodeMap<false>},
    {"affine.max", encodeMap<true>},
    {"affine.delinearize_index", encodeDelinearize},
    {"affine.linearize_index", encodeLinearize},
};

} // namespace

OpTable affineOps() { return rows; }

} // namespace assay
