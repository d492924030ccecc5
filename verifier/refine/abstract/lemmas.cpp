#include "verifier/refine/abstract/lemmas.h"

#include "encoders/term/build.h"
#include "verifier/solve/signed_division.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

Term is(Term value, std::uint64_t constant) { return eq(value, constantLike(value, constant)); }
Term predecessor(Term value) { return value - constantLike(value, 1); }
Term isPowerOfTwo(Term value) { return ~is(value, 0) & is(value & predecessor(value), 0); }
Term halved(Term value) { return lshr(value, constantLike(value, 1)); }

std::vector<Term> aboutProduct(Term product) {
  std::vector<Term> lemmas{
      eq(truncate(product, 1), truncate(product[0], 1) & truncate(product[1], 1))};
  for (unsigned index : {0U, 1U}) {
    const Term factor = product[index];
    const Term other = product[1 - index];
    lemmas.insert(lemmas.end(), {is(product & ~(factor | -factor), 0), // Trailing zeros stay.
                                 implies(is(factor, 1), eq(product, other)),
                                 implies(is(~factor, 0), eq(product, -other))});
  }
  return lemmas;
}

/// Factors of m and n bits have a product of at most m + n bits.
std::vector<Term> aboutOverflow(Term overflows) {
  const unsigned width = overflows[0].width();
  const bool isSigned = overflows.is(Op::SMulOverflow);
  const auto fitsIn = [&](Term factor, unsigned bits) {
    return eq(factor, (isSigned ? signExtend : zeroExtend)(truncate(factor, bits), width));
  };
  const auto isSmall = [&](Term factor) {
    return is(halved(factor), 0) & (isSigned ? ~signBit(factor) : factor.graph().boolean(true));
  };
  Term fits = isSmall(overflows[0]) | isSmall(overflows[1]);
  const unsigned step = (width + 63) / 64;
  for (unsigned bits = step; bits < width; bits += step)
    fits |= fitsIn(overflows[0], bits) & fitsIn(overflows[1], width - bits);
  return {implies(fits, ~overflows)};
}

std::vector<Term> aboutQuotient(Term quotient) {
  const Term x = quotient[0];
  const Term y = quotient[1];
  return {implies(is(y, 0), is(~quotient, 0)), eq(ult(x, y), is(quotient, 0)),
          implies(~is(halved(y), 0), ule(quotient, halved(x))),
          implies(ule(y, x) & ult(halved(x), y), is(quotient, 1)),
          implies(isPowerOfTwo(y), eq(quotient, lshr(x, trailingZeros(y))))};
}

std::vector<Term> aboutRemainder(Term remainder) {
  const Term x = remainder[0];
  const Term y = remainder[1];
  return {ule(remainder, x), ule(remainder, predecessor(y)), implies(ult(x, y), eq(remainder, x)),
          implies(ule(y, x) & ult(halved(x), y), eq(remainder, x - y)),
          implies(is(y & predecessor(y), 0), eq(remainder, x & predecessor(y)))};
}

std::vector<Term> aboutDivision(Term term, unsigned widest) {
  std::vector<Term> lemmas = term.is(Op::UDiv) ? aboutQuotient(term) : aboutRemainder(term);
  if (term.width() < widest) {
    const Term wide = binary(term.op(), zeroExtend(term[0], widest), zeroExtend(term[1], widest));
    lemmas.push_back(is(term[1], 0) | eq(zeroExtend(term, widest), wide));
  }
  return lemmas;
}

/// A way to write a value as a product, which is right where `isExact`.
struct Factoring {
  Term factor;
  Term rest;
  Term isExact;
};

llvm::SmallVector<Factoring, 3> factoringsOf(Term value, bool isSigned) {
  llvm::SmallVector<Factoring, 3> ways{
      {value, constantLike(value, 1), value.graph().boolean(true)}};
  if (!value.is(Op::Mul) && !value.is(Op::Shl))
    return ways;
  Term other = value[1];
  Term isExact = ~(isSigned ? smulOverflows : umulOverflows)(value[0], other);
  if (value.is(Op::Shl)) {
    other = shl(constantLike(value, 1), value[1]);
    isExact = ult(value[1], constantLike(value, value.width() - isSigned)) &
              eq((isSigned ? ashr : lshr)(value, value[1]), value[0]);
  }
  ways.append({{value[0], other, isExact}, {other, value[0], isExact}});
  return ways;
}

/// A factor of both operands cancels.
std::vector<Term> aboutCommonFactors(Term division) {
  const bool isSigned = division.is(Op::SDiv) || division.is(Op::SRem);
  const bool isQuotient = division.is(Op::UDiv) || division.is(Op::SDiv);
  std::vector<Term> lemmas;
  for (const Factoring& above : factoringsOf(division[0], isSigned))
    for (const Factoring& below : factoringsOf(division[1], isSigned)) {
      if (above.factor != below.factor)
        continue;
      const Term reduced = binary(division.op(), above.rest, below.rest);
      lemmas.push_back(implies(above.isExact & below.isExact & ~is(division[1], 0),
                               eq(division, isQuotient ? reduced : reduced * above.factor)));
    }
  return lemmas;
}

std::vector<Term> aboutOperation(Term term, unsigned widestDivision) {
  switch (term.op()) {
  case Op::Mul: return aboutProduct(term);
  case Op::UMulOverflow:
  case Op::SMulOverflow: return aboutOverflow(term);
  case Op::UDiv:
  case Op::URem: return aboutDivision(term, widestDivision);
  case Op::SDiv:
  case Op::SRem: return {eq(term, lowerSignedDivision(term))};
  default: return lemmasAboutFloat(term);
  }
}

} // namespace

std::vector<Term> lemmasAbout(Term term, unsigned widestDivision) {
  std::vector<Term> lemmas = aboutOperation(term, widestDivision);
  if (term.op() >= Op::UDiv && term.op() <= Op::SRem)
    llvm::append_range(lemmas, aboutCommonFactors(term));
  if (isFloatOp(term.op()))
    llvm::append_range(lemmas, lemmasAboutConversions(term));
  if (isCommutative(term.op())) {
    llvm::SmallVector<Term, 3> swapped(term.operands());
    std::swap(swapped[0], swapped[1]);
    lemmas.push_back(eq(term, term.graph().withOperands(term, swapped)));
  }
  return lemmas;
}

} // namespace assay
