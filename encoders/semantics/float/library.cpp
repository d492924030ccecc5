/// A function of the math library is an unknown function that both sides share. What is known of it
/// goes around that: its special values, and if it rounds correctly its range, its symmetry, and
/// the other operations that compute the same real number.

#include "encoders/semantics/float/float_ops.h"
#include "encoders/semantics/float/library_facts.h"
#include "encoders/semantics/float/library_values.h"

#include <llvm/ADT/APFloat.h>

#include <climits>
#include <cmath>

namespace assay {
namespace {

constexpr const char* roundsCorrectly = "the math library rounds correctly";

Term applyUnknown(FloatFormat format, std::string name, llvm::ArrayRef<Term> numbers,
                  llvm::ArrayRef<Lane> integers = {}) {
  const FloatLayout layout = layoutOf(format);
  name += "." + std::string(layout.name);
  llvm::SmallVector<Term, 2> arguments;
  for (Term number : numbers)
    arguments.push_back(ite(isNan(format, number), allOnesLike(number), number));
  for (Lane operand : integers) {
    arguments.push_back(operand.bits);
    name += ".i" + std::to_string(operand.bits.width());
  }
  Graph& graph = arguments.front().graph();
  return graph.apply(graph.sharedFunction(name, layout.width()), arguments);
}

/// The `n` of a base that is 2 to the `n`, if multiplying by `n` is exact.
std::optional<int> exactLogarithm(FloatFormat format, Term base) {
  if (!base.isConstant())
    return std::nullopt;
  const int logarithm = llvm::APFloat(semanticsOf(format), base.value()).getExactLog2();
  if (logarithm == INT_MIN || !llvm::isPowerOf2_32(std::abs(logarithm)))
    return std::nullopt;
  return logarithm;
}

} // namespace

/// The exponent is a half. A negative one rounds twice, which needs a licence.
std::optional<Lane> FloatOps::powerAsRoot(Lane base, Lane exponent) const {
  const auto constant = [&](double value) { return floatConstant(graph(), format_, value); };
  const bool isInverse = exponent.bits.value().isNegative();
  if (isInverse &&
      (reading() != Reading::Licensed || !isSource() || (!flags_.afn && !flags_.reassoc)))
    return std::nullopt;
  // `nsz` would let the root of a zero be -0, and so its reciprocal be negative.
  if (isInverse && flags_.nsz && !flags_.ninf)
    return std::nullopt;
  execution_.leanOn(roundsCorrectly);
  const Term isLowest = eq(numberOf(base), constant(-INFINITY));
  Lane root = squareRoot(base);
  if (!flags_.nsz)
    root = ite(isNan(format_, peel(format_, root.bits, Layer::NanBits)), root, absolute(root));
  root = flags_.ninf ? root : ite(isLowest, {constant(INFINITY), base.poison}, root);
  root.poison |= exponent.poison;
  if (!isInverse)
    return root;
  licences_->used.insert(flags_.afn ? "afn" : "reassoc");
  return divide(definedLane(constant(1)), root);
}

Term FloatOps::roundedPower(Term base, Term exponent) const {
  const auto constant = [&](double value) { return floatConstant(graph(), format_, value); };
  if (exponent == constant(1))
    return base;
  if (exponent == constant(2))
    return plainTerm(Op::FMul, {base, base});
  if (exponent == constant(-1))
    return plainTerm(Op::FDiv, {constant(1), base});
  if (base == constant(10))
    return libraryNumber("exp10", exponent, LibraryModel::CorrectlyRounded);
  const std::optional<int> factor = exactLogarithm(format_, base);
  if (!factor)
    return {};
  return libraryNumber("exp2",
                       *factor == 1    ? exponent
                       : *factor == -1 ? flipSign(exponent)
                                       : plainTerm(Op::FMul, {exponent, constant(*factor)}),
                       LibraryModel::CorrectlyRounded);
}

/// Null unless the function is some other operation on these operands.
Term FloatOps::sameRealNumber(const std::string& name, llvm::ArrayRef<Term> numbers) const {
  if (name == "pow")
    return roundedPower(numbers[0], numbers[1]);
  // An integer that the conversion rounds is so large that the power overflows or vanishes.
  if (const Term converted = peel(format_, numbers[0], Layer::ZeroSign);
      name == "exp2" && (converted.is(Op::FFromSigned) || converted.is(Op::FFromUnsigned)) &&
      FloatParameter::unpack(converted.parameter()).format == format_) {
    const Term integer = converted.is(Op::FFromSigned)
                             ? converted[0]
                             : zeroExtend(converted[0], converted[0].width() + 1);
    return plainTerm(Op::FMul, factorsOfScaled(floatConstant(graph(), format_, 1), integer));
  }
  return {};
}

Term FloatOps::libraryNumber(const std::string& name, llvm::ArrayRef<Term> given,
                             LibraryModel model) const {
  llvm::SmallVector<Term, 2> numbers(given);
  std::optional<SpecialValue> special = specialValueOf(name, format_, numbers);
  if (special && special->when.isAllOnes())
    return special->number;
  const bool isRounded = model == LibraryModel::CorrectlyRounded;
  if (isRounded) {
    if (const Term number = libraryNumberAt(execution_, format_, name, numbers))
      return number;
    if (special)
      execution_.leanOn(roundsCorrectly);
    if (const Term number = sameRealNumber(name, numbers))
      return number;
  }
  execution_.approximate(Approximation::Kind::Opaque, "`" + name + "` is uninterpreted");
  if (!special)
    return applyUnknown(format_, name, numbers);
  if (!isRounded)
    return ite(special->when, special->number, applyUnknown(format_, name, numbers));

  const Parity parity = parityOf(name);
  bool isNegated = false;
  if (parity == Parity::Odd) {
    const Signed operand = withoutNegation(numbers[0]);
    numbers[0] = operand.term;
    isNegated = operand.negated;
    special = specialValueOf(name, format_, numbers);
  }
  llvm::SmallVector<Term, 2> sizes = numbers;
  if (parity != Parity::None || name == "pow")
    sizes[0] = clearSign(numbers[0]);
  Term number = withinRange(name, format_, numbers, applyUnknown(format_, name, sizes));
  if (parity == Parity::Odd)
    number = number ^ (numbers[0] & signedMinLike(number));
  number = ite(special->when, special->number, number);
  return isNegated ? flipSign(number) : number;
}

/// Where a quiet NaN would give 1, a signalling one may give NaN.
Term FloatOps::heedingSignals(Term power, Term givesOne, llvm::ArrayRef<Lane> floats,
                              Term about) const {
  Term signals = graph().boolean(false);
  for (Lane operand : floats)
    signals |= isSignallingNan(format_, operand.bits);
  if (flags_.nnan || (signals & givesOne).isZero())
    return power;
  return ite(signals & givesOne & chooseSwitch("signal", floats, about), allOnesLike(power), power);
}

Lane FloatOps::libraryFunction(const std::string& fullName, llvm::ArrayRef<Lane> floats,
                               llvm::ArrayRef<Lane> integers, LibraryModel model) const {
  // `llvm.exp` and MLIR's `exp` are one function.
  const std::string name = fullName.substr(fullName.starts_with("llvm.") ? 5 : 0);
  llvm::SmallVector<Term, 2> numbers;
  for (Lane operand : floats)
    numbers.push_back(operand.bits.isConstant() && !isFloatZero(operand.bits).isAllOnes()
                          ? numberOf(operand)
                          : signedNumberOf(operand));
  Term poison = graph().boolean(false);
  for (Lane operand : integers)
    poison |= operand.poison;

  if (name == "pow" && model == LibraryModel::CorrectlyRounded && !flushes() &&
      clearSign(numbers[1]) == floatConstant(graph(), format_, 0.5))
    if (const std::optional<Lane> root = powerAsRoot(floats[0], floats[1]))
      return *root;

  const Term plain = applyUnknown(format_, name, numbers, integers);
  Term number = plain;
  if (model == LibraryModel::Unknown || !integers.empty() || flushes())
    execution_.approximate(Approximation::Kind::Opaque, "`" + fullName + "` is uninterpreted");
  else
    number = libraryNumber(name, numbers, model);
  if (name == "pow")
    number = heedingSignals(
        number, isFloatZero(numbers[1]) | eq(numbers[0], floatConstant(graph(), format_, 1)),
        floats, plain);
  else if (name == "powi")
    number =
        heedingSignals(number, eq(integers[0].bits, zeroLike(integers[0].bits)), floats, plain);
  // A quotient has the freedom of `arcp` too.
  FloatOps rest = *this;
  if (flags_.arcp && withoutNegation(number).term.is(Op::FDiv)) {
    const Computed quotient = underLicences(number, number, floats);
    number = quotient.number;
    poison |= quotient.poison;
    rest.flags_.reassoc = false;
  }
  const Computed result = rest.underLicences(plain, number, floats);
  return finish({result.number, result.poison | poison}, floats, format_);
}

} // namespace assay
