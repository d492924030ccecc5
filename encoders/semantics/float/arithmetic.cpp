#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/layers.h"

namespace assay {
namespace {

Term negatedIf(bool negated, Term number) { return negated ? flipSign(number) : number; }

/// As withoutNegation, and a constant comes back positive.
Signed withoutSign(Term number) {
  if (number.isConstant() && number.value().isNegative())
    return {flipSign(number), true};
  return withoutNegation(number);
}

/// The product of the first two if one is 1 or -1, which leaves a sum that may fuse. Else null.
Term timesUnit(FloatFormat format, llvm::ArrayRef<Term> factors) {
  for (unsigned index : {0U, 1U})
    if (const Signed unit = withoutSign(factors[index]);
        unit.term == floatConstant(unit.term.graph(), format, 1))
      return negatedIf(unit.negated, factors[1 - index]);
  return {};
}

/// A constant inside a layer that is never taken. Only the simplifier sees that.
Term hiddenFromFolding(FloatFormat format, Term constant) {
  Graph& graph = constant.graph();
  const Term unknown = graph.apply(graph.sharedFunction("unknown bit", 1), {graph.boolean(true)});
  return wrap(Layer::Rewrite, format, ne(unknown, unknown), flipSign(constant), constant);
}

} // namespace

/// A product or quotient has its sign outside, which changes only the sign of a NaN. Then one term
/// serves wherever the IR puts its negations.
Term FloatOps::plainTerm(Op op, llvm::ArrayRef<Term> numbers) const {
  if (op == Op::FMulAdd &&
      (numbers[2] == signedMinLike(numbers[2]) || (flags_.nsz && numbers[2].isZero())))
    return plainTerm(Op::FMul, numbers.take_front(2));
  // Folding an operation on constants would lose the flags that let it be rewritten.
  const bool keepsFlags =
      mayRewrite_ && (flags_.contract || flags_.reassoc || flags_.arcp || flags_.afn);
  const auto make = [&](llvm::SmallVector<Term, 3> operands) {
    if (keepsFlags && llvm::all_of(operands, std::mem_fn(&Term::isConstant)))
      operands[0] = hiddenFromFolding(format_, operands[0]);
    return floatTerm(op, format_, flags_, operands);
  };
  if (op != Op::FMul && op != Op::FDiv)
    return make(llvm::to_vector<3>(numbers));
  const Signed left = withoutSign(numbers[0]);
  const Signed right = withoutSign(numbers[1]);
  return negatedIf(left.negated != right.negated, make({left.term, right.term}));
}

Term FloatOps::chooseFusion(Term fused, llvm::ArrayRef<Lane> operands) const {
  if (isSource() && reading() == Reading::Lenient)
    return execution_.undef(Type::integer(1)).lanes[0].bits;
  if (isSource()) {
    execution_.approximate(Approximation::Kind::Fewer,
                           "a sum could be copied and each copy contracted in its own way");
    if (licences_ != nullptr)
      licences_->sourceContracts = true;
  }
  return chooseSwitch("contract", operands, fused, Hint::Kind::Alternative);
}

/// Other users of a fused product still see it rounded.
Term FloatOps::withContraction(Term sum, llvm::ArrayRef<Term> addends,
                               llvm::ArrayRef<Lane> operands) const {
  for (unsigned index : {0U, 1U}) {
    const auto [product, negated] = innermost(format_, addends[index]);
    if (!product.is(Op::FMul) || !isArithmetic(format_, product) || !flagsOf(product).contract)
      continue;
    const Term fused =
        plainTerm(Op::FMulAdd, {negatedIf(negated, product[0]), product[1], addends[1 - index]});
    sum = wrap(Layer::Rewrite, format_, chooseFusion(fused, operands), fused, sum);
  }
  return sum;
}

Lane FloatOps::finishArithmetic(Term plain, Term number, llvm::ArrayRef<Lane> operands) const {
  Computed result = underLicences(plain, number, operands);
  result.propagatesNan = true;
  return finish(result, operands, format_);
}

Lane FloatOps::arithmetic(Op op, llvm::ArrayRef<Term> numbers,
                          llvm::ArrayRef<Lane> operands) const {
  const Term plain = plainTerm(op, numbers);
  // Multiplying or dividing by 1 rounds nothing.
  if ((op == Op::FMul || op == Op::FDiv) && reading() == Reading::Exact)
    for (unsigned index : {0U, 1U})
      if (numbers[index] == floatConstant(graph(), format_, 1) && (op == Op::FMul || index == 1))
        return finishArithmetic(plain, numbers[1 - index], operands);
  if (op != Op::FAdd)
    return finishArithmetic(plain, plain, operands);
  // Later operations look through a sum with zero, so `0 - x` serves as a negation. It has
  // nothing of its own for a licence to rewrite.
  for (unsigned index : {0U, 1U})
    if (numbers[index] == signedMinLike(plain) || (flags_.nsz && numbers[index].isZero()))
      return reading() == Reading::Exact || reading() == Reading::Lenient
                 ? finishArithmetic(plain, numbers[1 - index], operands)
                 : finish({numbers[1 - index], poisonOf(operands), true}, operands, format_);
  const Term number = flags_.contract ? withContraction(plain, numbers, operands) : plain;
  return finishArithmetic(plain, number, operands);
}

Lane FloatOps::add(Lane left, Lane right) const {
  return arithmetic(Op::FAdd, {numberOf(left), numberOf(right)}, {left, right});
}

Lane FloatOps::subtract(Lane left, Lane right) const {
  return arithmetic(Op::FAdd, {numberOf(left), flipSign(numberOf(right))}, {left, right});
}

Lane FloatOps::multiply(Lane left, Lane right) const {
  return arithmetic(Op::FMul, {numberOf(left), numberOf(right)}, {left, right});
}

Lane FloatOps::divide(Lane left, Lane right) const {
  return arithmetic(Op::FDiv, {numberOf(left), signedNumberOf(right)}, {left, right});
}

Lane FloatOps::remainder(Lane left, Lane right) const {
  return finish(plainTerm(Op::FRem, {numberOf(left), numberOf(right)}), {left, right});
}

Lane FloatOps::fusedMultiplyAdd(Lane left, Lane right, Lane addend) const {
  const std::array operands{left, right, addend};
  const std::array numbers{numberOf(left), numberOf(right), numberOf(addend)};
  if (const Term other = flags_.contract ? timesUnit(format_, numbers) : Term())
    return arithmetic(Op::FAdd, {other, numbers[2]}, operands);
  return arithmetic(Op::FMulAdd, numbers, operands);
}

Lane FloatOps::multiplyAdd(Lane left, Lane right, Lane addend) const {
  const std::array operands{left, right, addend};
  const std::array numbers{numberOf(left), numberOf(right), numberOf(addend)};
  if (const Term other = flags_.contract ? timesUnit(format_, numbers) : Term())
    return arithmetic(Op::FAdd, {other, numbers[2]}, operands);
  const Term product =
      flushed(perhapsFlushed(plainTerm(Op::FMul, {numbers[0], numbers[1]}), operands),
              denormals_.operands, "denormal mode of operands");
  const Term plain = plainTerm(Op::FAdd, {product, numbers[2]});
  // With `contract`, the unfused sum may take its addend's product instead.
  if (flags_.contract)
    return finishArithmetic(plain, withContraction(plain, {product, numbers[2]}, operands),
                            operands);
  const Term fused = plainTerm(Op::FMulAdd, numbers);
  const Term number = wrap(Layer::Rewrite, format_, chooseFusion(fused, operands), fused, plain);
  return finishArithmetic(plain, number, operands);
}

Lane FloatOps::squareRoot(Lane operand) const {
  return arithmetic(Op::FSqrt, numberOf(operand), operand);
}

Lane FloatOps::roundToIntegral(Lane operand, Rounding rounding) const {
  const FloatParameter parameter{.format = format_, .rounding = rounding};
  return finish(graph().make(Op::FRoundToIntegral, operand.bits.width(), numberOf(operand),
                             parameter.packed()),
                operand);
}

Lane FloatOps::canonicalize(Lane operand) const { return finish(numberOf(operand), operand); }

} // namespace assay
