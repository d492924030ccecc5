#include "encoders/semantics/float/reduction.h"

#include "encoders/semantics/float/float_bits.h"

#include <limits>

namespace assay {
namespace {

using enum FloatReduction;

bool ignoresNan(FloatReduction kind) { return kind == MinNum || kind == MaxNum; }
bool takesLeast(FloatReduction kind) { return kind == MinNum || kind == Minimum; }

Extremum extremumOf(FloatReduction kind) {
  return takesLeast(kind) ? Extremum::Minimum : Extremum::Maximum;
}

NanOperand nanOperandOf(FloatReduction kind) {
  return ignoresNan(kind) ? NanOperand::IgnoredIfQuiet : NanOperand::Propagates;
}

} // namespace

Lane combine(const FloatOps& ops, FloatReduction kind, Lane left, Lane right) {
  if (kind == Add || kind == Mul)
    return kind == Add ? ops.add(left, right) : ops.multiply(left, right);
  return ops.extremum(extremumOf(kind), nanOperandOf(kind), left, right);
}

Lane reduce(const FloatOps& ops, FloatReduction kind, llvm::ArrayRef<Lane> lanes) {
  if (kind != Add && kind != Mul)
    return ops.extremumOf(extremumOf(kind), nanOperandOf(kind), lanes);
  Lane total = ops.pass(lanes.front());
  for (std::size_t index = 1; index < lanes.size(); ++index)
    total = combine(index + 1 < lanes.size() ? ops.forOneUse() : ops, kind, total, lanes[index]);
  return total;
}

Lane withEitherZero(Execution& execution, Lane ordered, llvm::ArrayRef<Lane> operands) {
  Term hasOtherZero = execution.graph().boolean(false);
  for (Lane operand : operands)
    hasOtherZero |= isFloatZero(operand.bits) & eq(operand.bits, flipSign(ordered.bits));
  const Term flips = execution.choose("zero", 1, operands, {Hint::Kind::Switch, {ordered.bits}});
  return {ite(hasOtherZero & flips, flipSign(ordered.bits), ordered.bits), ordered.poison};
}

Lane neutralOf(Graph& graph, FloatFormat format, FloatReduction kind, FastMath flags) {
  const auto number = [&](double value) { return floatConstant(graph, format, value); };
  if (kind == Add || kind == Mul)
    return definedLane(number(kind == Add ? -0.0 : 1.0));
  if (ignoresNan(kind) && !flags.nnan)
    return definedLane(number(std::numeric_limits<double>::quiet_NaN()));
  const Term infinity = number(std::numeric_limits<double>::infinity());
  const Term greatest = infinity - constantLike(infinity, flags.ninf ? 1 : 0);
  return definedLane(takesLeast(kind) ? greatest : flipSign(greatest));
}

} // namespace assay
