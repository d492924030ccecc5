#include "encoders/semantics/integer_compare.h"

#include "encoders/term/build.h"

#include <llvm/IR/ConstantRange.h>

namespace assay {
namespace {

Term holds(IntegerPredicate predicate, Term left, Term right) {
  switch (predicate) {
  case IntegerPredicate::Eq: return eq(left, right);
  case IntegerPredicate::Ne: return ne(left, right);
  case IntegerPredicate::Ugt: return ult(right, left);
  case IntegerPredicate::Uge: return ule(right, left);
  case IntegerPredicate::Ult: return ult(left, right);
  case IntegerPredicate::Ule: return ule(left, right);
  case IntegerPredicate::Sgt: return slt(right, left);
  case IntegerPredicate::Sge: return sle(right, left);
  case IntegerPredicate::Slt: return slt(left, right);
  case IntegerPredicate::Sle: return sle(left, right);
  }
  llvm_unreachable("unknown predicate");
}

Term liesIn(Term value, const llvm::ConstantRange& range) {
  Graph& graph = value.graph();
  if (range.isFullSet())
    return graph.boolean(true);
  // Measuring from the lower bound covers ranges that wrap, and the empty one.
  return ult(value - graph.constant(range.getLower()),
             graph.constant(range.getUpper() - range.getLower()));
}

} // namespace

Lane compare(IntegerPredicate predicate, Lane left, Lane right, bool sameSign) {
  Term poison = left.poison | right.poison;
  if (sameSign)
    poison |= ne(signBit(left.bits), signBit(right.bits));
  return {holds(predicate, left.bits, right.bits), poison};
}

Lane compareThreeWay(Signedness signedness, Lane left, Lane right, unsigned width) {
  const auto less = signedness == Signedness::Signed ? slt : ult;
  const Term greater = zeroExtend(less(right.bits, left.bits), width);
  return {ite(less(left.bits, right.bits), allOnesLike(greater), greater),
          left.poison | right.poison};
}

Lane restrictToRanges(Lane lane, llvm::ArrayRef<llvm::ConstantRange> ranges) {
  Term inside = lane.bits.graph().boolean(false);
  for (const llvm::ConstantRange& range : ranges)
    inside |= liesIn(lane.bits, range);
  return {lane.bits, lane.poison | ~inside};
}

} // namespace assay
