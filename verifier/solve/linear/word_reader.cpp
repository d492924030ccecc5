// A word is its value without a sign. An operation with no linear reading is a new unknown, which
// has only a few bounds, and equals another where their operands do.

#include "verifier/solve/linear/word_reader.h"

#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::linear {
namespace {

/// Each operation is tied to this many earlier ones of its kind.
constexpr unsigned maxPartners = 8;
/// A mask with more runs of ones is not read as slices.
constexpr unsigned maxRuns = 4;

Integer integerOf(const llvm::APInt& value) {
  const llvm::APInt wide = value.zextOrTrunc(128);
  if (value.getActiveBits() >= 127)
    throw Overflow();
  return Integer{wide.getRawData()[1]} << 64 | wide.getRawData()[0];
}

Integer signedIntegerOf(const llvm::APInt& value) {
  return value.isNegative() ? -integerOf(-value) : integerOf(value);
}

bool haveOneFunction(Term left, Term right) {
  const auto haveOneWidth = [](Term first, Term second) { return first.width() == second.width(); };
  return left.op() == right.op() && left.parameter() == right.parameter() &&
         haveOneWidth(left, right) && llvm::equal(left.operands(), right.operands(), haveOneWidth);
}

} // namespace

WordReader::WordReader(Term formula, Constraints& constraints)
    : constraints_(constraints), circuit_(constraints.circuit()) {
  const std::vector<Term> terms = subterms(formula);
  for (Term term : terms)
    if (term.is(Op::Extract))
      cuts_[term[0]].append({term.parameter(), term.parameter() + term.width()});
  for (Term term : terms) {
    if (term.width() == 1)
      wires_.try_emplace(term, readCondition(term));
    else
      forms_.try_emplace(term, readWord(term));
  }
  for (auto [index, term] : llvm::enumerate(opaque_)) {
    unsigned partners = 0;
    for (Term earlier : llvm::ArrayRef(opaque_).take_front(index))
      if (haveOneFunction(term, earlier) && ++partners <= maxPartners)
        requireCongruence(term, earlier);
  }
  constraints_.require(wireOf(formula));
}

void WordReader::requireCongruence(Term first, Term second) {
  Wire same = wireOn;
  for (auto [left, right] : llvm::zip_equal(first.operands(), second.operands()))
    same = circuit_.both(same, areEqual(left, right));
  if (same != wireOff)
    constraints_.requireIf(same, areEqual(first, second));
}

Form WordReader::natural(Term term) {
  return term.width() == 1 ? constraints_.numberOf(wireOf(term)) : formOf(term);
}

Form WordReader::withSign(Term term) {
  const Integer half = powerOfTwo(term.width() - 1);
  const Form word = natural(term);
  Form value = word - times(2, half) * constraints_.quotient(word, half);
  value.range = {std::max(value.range.least, -half), std::min(value.range.greatest, half - 1)};
  return value;
}

Form WordReader::slice(const Form& word, unsigned low, unsigned width) {
  return constraints_.remainder(constraints_.quotient(word, powerOfTwo(low)), powerOfTwo(width));
}

Wire WordReader::isNegative(const Form& word, unsigned width) {
  return constraints_.atMost(Form::of(1), constraints_.quotient(word, powerOfTwo(width - 1)));
}

Wire WordReader::areEqual(Term left, Term right) {
  return left.width() == 1 ? ~circuit_.differ(wireOf(left), wireOf(right))
                           : constraints_.equal(formOf(left), formOf(right));
}

Wire WordReader::readCondition(Term term) {
  const auto operand = [&](unsigned index) { return wireOf(term[index]); };
  switch (term.op()) {
  case Op::Constant: return Wire::constant(term.isAllOnes());
  case Op::Not: return ~operand(0);
  case Op::And: return circuit_.both(operand(0), operand(1));
  case Op::Or: return circuit_.either(operand(0), operand(1));
  case Op::Xor: return circuit_.differ(operand(0), operand(1));
  case Op::Ite: return circuit_.choose(operand(0), operand(1), operand(2));
  case Op::Eq: return areEqual(term[0], term[1]);
  case Op::Ult:
  case Op::Slt: {
    const auto read = term.is(Op::Ult) ? &WordReader::natural : &WordReader::withSign;
    const Form left = (this->*read)(term[0]);
    return ~constraints_.atMost((this->*read)(term[1]), left);
  }
  case Op::Extract:
    return constraints_.atMost(Form::of(1), slice(natural(term[0]), term.parameter(), 1));
  case Op::Variable: symbols_.push_back(term); return circuit_.input();
  case Op::Apply: symbols_.push_back(term); [[fallthrough]];
  default: opaque_.push_back(term); return circuit_.input();
  }
}

Form WordReader::readWord(Term term) {
  const Integer size = powerOfTwo(term.width());
  const auto wrapped = [&](const Form& exact) { return constraints_.remainder(exact, size); };
  switch (term.op()) {
  case Op::Constant: return Form::of(integerOf(term.value()));
  case Op::Not: return Form::of(size - 1) - formOf(term[0]);
  case Op::And:
  case Op::Or:
  case Op::Xor: return readBitwise(term);
  case Op::Add: return wrapped(formOf(term[0]) + formOf(term[1]));
  case Op::Sub: return wrapped(formOf(term[0]) - formOf(term[1]));
  case Op::Mul:
    if (!term[1].isConstant())
      return opaque(term);
    return wrapped(signedIntegerOf(term[1].value()) * withSign(term[0]));
  case Op::UDiv:
  case Op::SDiv:
  case Op::URem:
  case Op::SRem:
    return term[1].isConstant() && !term[1].isZero() ? readDivision(term) : opaque(term);
  case Op::Ite: return constraints_.choose(wireOf(term[0]), formOf(term[1]), formOf(term[2]));
  case Op::Extract: return slice(formOf(term[0]), term.parameter(), term.width());
  case Op::Concat: {
    const Form high = natural(term[0]);
    return powerOfTwo(term[1].width()) * high + natural(term[1]);
  }
  case Op::SignExtend: {
    const Integer half = powerOfTwo(term[0].width() - 1);
    const Form word = natural(term[0]);
    Form extended = word + (size - 2 * half) * constraints_.quotient(word, half);
    extended.range.greatest = std::min(extended.range.greatest, size - 1);
    return extended;
  }
  default: return opaque(term);
  }
}

/// By a constant that is not zero.
Form WordReader::readDivision(Term term) {
  const bool isQuotient = term.is(Op::UDiv) || term.is(Op::SDiv);
  if (term.is(Op::UDiv) || term.is(Op::URem)) {
    const Integer divisor = integerOf(term[1].value());
    return isQuotient ? constraints_.quotient(formOf(term[0]), divisor)
                      : constraints_.remainder(formOf(term[0]), divisor);
  }
  const Integer divisor = signedIntegerOf(term[1].value());
  const Integer step = magnitude(divisor);
  const Form dividend = withSign(term[0]);
  const Form sign = constraints_.quotient(formOf(term[0]), powerOfTwo(term.width() - 1));
  const Form towardZero = constraints_.quotient(dividend + (step - 1) * sign, step);
  Form exact = isQuotient ? divisor / step * towardZero : dividend - step * towardZero;
  if (!isQuotient)
    exact.range = {1 - step, step - 1};
  return constraints_.remainder(exact, powerOfTwo(term.width()));
}

/// All three follow from the bits that the operands share.
Form WordReader::readBitwise(Term term) {
  const unsigned width = term.width();
  const Integer greatest = powerOfTwo(width) - 1;
  const Form left = formOf(term[0]);
  const Form right = formOf(term[1]);
  Form shared;
  if (term[1].isConstant() && (term[1].value() & ~term[1].value().shl(1)).popcount() <= maxRuns) {
    for (llvm::APInt rest = term[1].value(); !rest.isZero();) {
      const unsigned low = rest.countr_zero();
      const unsigned length = rest.lshr(low).countr_one();
      shared = shared + powerOfTwo(low) * slice(left, low, length);
      rest.clearLowBits(low + length);
    }
  } else {
    shared = constraints_.addUnknown({0, std::min(left.range.greatest, right.range.greatest)});
    constraints_.require(constraints_.atMost(shared, left));
    constraints_.require(constraints_.atMost(shared, right));
    constraints_.require(constraints_.atMost(left + right - shared, Form::of(greatest)));
  }
  const Form value = term.is(Op::And) ? shared : left + right - (term.is(Op::Or) ? 1 : 2) * shared;
  Form word = constraints_.within(
      value, {std::max<Integer>(value.range.least, 0), std::min(value.range.greatest, greatest)});
  if (!term[1].isConstant()) {
    const Wire first = isNegative(left, width);
    const Wire second = isNegative(right, width);
    const Wire sign = term.is(Op::And)  ? circuit_.both(first, second)
                      : term.is(Op::Or) ? circuit_.either(first, second)
                                        : circuit_.differ(first, second);
    constraints_.require(~circuit_.differ(sign, isNegative(word, width)));
  }
  return word;
}

/// With an unknown for each slice that the formula takes.
Form WordReader::opaque(Term term) {
  if (term.is(Op::Variable) || term.is(Op::Apply))
    symbols_.push_back(term);
  if (!term.is(Op::Variable))
    opaque_.push_back(term);
  auto& cuts = cuts_[term];
  cuts.append({0, term.width()});
  llvm::sort(cuts);
  Form word;
  for (auto [low, high] : llvm::zip(cuts, llvm::drop_begin(cuts)))
    word = word + powerOfTwo(low) * constraints_.addUnknown({0, powerOfTwo(high - low) - 1});
  return word;
}

} // namespace assay::linear
