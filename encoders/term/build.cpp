#include "encoders/term/build.h"

#include "encoders/term/require.h"

namespace assay {
namespace {

Term unary(Op op, Term operand) { return operand.graph().make(op, operand.width(), {operand}); }

bool isPredicate(Op op) {
  return op == Op::Eq || op == Op::Ult || op == Op::Slt || op == Op::UMulOverflow ||
         op == Op::SMulOverflow;
}

} // namespace

Term constantLike(Term like, std::uint64_t value) {
  return like.graph().constant(like.width(), value);
}

Term zeroLike(Term like) { return constantLike(like, 0); }

Term allOnesLike(Term like) { return like.graph().constant(llvm::APInt::getAllOnes(like.width())); }

Term signedMinLike(Term like) {
  return like.graph().constant(llvm::APInt::getSignedMinValue(like.width()));
}

Term signedMaxLike(Term like) {
  return like.graph().constant(llvm::APInt::getSignedMaxValue(like.width()));
}

Term binary(Op op, Term left, Term right) {
  require(left.width() == right.width(), "operands have one width");
  return left.graph().make(op, isPredicate(op) ? 1 : left.width(), {left, right});
}

Term operator~(Term operand) { return unary(Op::Not, operand); }

Term operator-(Term operand) { return zeroLike(operand) - operand; }

Term ite(Term condition, Term ifTrue, Term ifFalse) {
  require(condition.width() == 1, "a condition is one bit");
  require(ifTrue.width() == ifFalse.width(), "both arms have one width");
  return condition.graph().make(Op::Ite, ifTrue.width(), {condition, ifTrue, ifFalse});
}

Term allOf(Graph& graph, llvm::ArrayRef<Term> conditions) {
  Term all = graph.boolean(true);
  for (Term condition : conditions)
    all &= condition;
  return all;
}

Term anyOf(Graph& graph, llvm::ArrayRef<Term> conditions) {
  Term any = graph.boolean(false);
  for (Term condition : conditions)
    any |= condition;
  return any;
}

Term extract(Term value, unsigned low, unsigned width) {
  require(low + width <= value.width(), "extracted bits exist");
  if (width == value.width())
    return value;
  return value.graph().make(Op::Extract, width, {value}, low);
}

Term concat(Term high, Term low) {
  return high.graph().make(Op::Concat, high.width() + low.width(), {high, low});
}

Term zeroExtend(Term value, unsigned width) {
  require(width >= value.width(), "an extension does not narrow");
  if (width == value.width())
    return value;
  return concat(value.graph().constant(width - value.width(), 0), value);
}

Term signExtend(Term value, unsigned width) {
  require(width >= value.width(), "an extension does not narrow");
  if (width == value.width())
    return value;
  return value.graph().make(Op::SignExtend, width, {value});
}

Term zeroExtendOrTruncate(Term value, unsigned width) {
  return width < value.width() ? truncate(value, width) : zeroExtend(value, width);
}

Term signExtendOrTruncate(Term value, unsigned width) {
  return width < value.width() ? truncate(value, width) : signExtend(value, width);
}

Term popCount(Term value) { return unary(Op::PopCount, value); }
Term leadingZeros(Term value) { return unary(Op::LeadingZeros, value); }
Term trailingZeros(Term value) { return unary(Op::TrailingZeros, value); }

} // namespace assay
