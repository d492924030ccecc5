/// Walks from a condition down to the source's choices, carrying the value that each term should
/// take: for `undef + x` to equal `t`, the undef should be `t - x`. The results are only guesses,
/// so an inverse that is right for most values will do.

#include "verifier/refine/witness/inversion.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// The most values that are passed down through one term.
constexpr unsigned wishLimit = 6;

using Wishes = llvm::SmallVector<Term, 2>;

Wishes invertComparison(Term term, unsigned index, Term wanted, Term other) {
  const Term one = constantLike(other, 1);
  if (term.is(Op::Eq))
    return {ite(wanted, other, ~other)};
  const Term least = term.is(Op::Slt) ? signedMinLike(other) : zeroLike(other);
  if (index == 0)
    return {ite(wanted, least, ~least), ite(wanted, other - one, other)};
  return {ite(wanted, ~least, least), ite(wanted, other + one, other)};
}

Wishes invertBinary(Term term, unsigned index, Term wanted, Term other) {
  const bool isFirst = index == 0;
  switch (term.op()) {
  case Op::Add: return {wanted - other};
  case Op::Sub: return {isFirst ? wanted + other : other - wanted};
  case Op::Xor: return {wanted ^ other};
  case Op::Mul:
    if (other.isConstant() && other.value()[0])
      return {wanted * term.graph().constant(other.value().multiplicativeInverse())};
    // Where the other factor is a choice too, it can be 1.
    if (term[1 - index].mentions(Role::SourceChoice))
      return {isFirst ? wanted : constantLike(other, 1), udiv(wanted, other)};
    return {udiv(wanted, other)};
  case Op::UDiv:
  case Op::SDiv: return {isFirst ? wanted * other : constantLike(other, 1)};
  case Op::Shl: return {isFirst ? lshr(wanted, other) : zeroLike(other)};
  case Op::LShr:
  case Op::AShr: return {isFirst ? shl(wanted, other) : zeroLike(other)};
  case Op::Concat: return {extract(wanted, isFirst ? other.width() : 0, term[index].width())};
  case Op::Eq:
  case Op::Ult:
  case Op::Slt: return invertComparison(term, index, wanted, other);
  default: return {wanted};
  }
}

/// Values for operand `index` that tend to give `term` the wanted value.
Wishes invert(Term term, unsigned index, Term wanted, Substitution& others) {
  const Term operand = term[index];
  switch (term.op()) {
  case Op::Not: return {~wanted};
  case Op::SignExtend: return {truncate(wanted, operand.width())};
  case Op::Extract:
    return {shl(zeroExtend(wanted, operand.width()), constantLike(operand, term.parameter()))};
  case Op::FConvert: {
    const FloatParameter forth = FloatParameter::unpack(term.parameter());
    const FloatParameter back{.format = forth.converted, .converted = forth.format};
    const Term exponent = allOnesLike(extract(operand, 0, layoutOf(forth.format).exponentBits));
    const Term nan = concat(
        concat(signBit(wanted), exponent),
        resizeFraction(fractionOf(forth.converted, wanted), layoutOf(forth.format).fractionBits));
    return {ite(isNan(forth.converted, wanted), nan,
                term.graph().make(Op::FConvert, operand.width(), wanted, back.packed()))};
  }
  case Op::Ite:
    if (index > 0)
      return {wanted};
    return {eq(others(term[1]), wanted), ne(others(term[2]), wanted)};
  default:
    if (term.operands().size() == 2 && !term.is(Op::Apply))
      return invertBinary(term, index, wanted, others(term[1 - index]));
    return {wanted};
  }
}

class Inverter {
public:
  Inverter(Substitution& others, bool entersConditions)
      : others_(others), entersConditions_(entersConditions) {}

  llvm::DenseMap<Term, std::vector<Term>> run(Term condition) && {
    wish(condition, allOnesLike(condition));
    // Users come before their operands, so a term has all its wishes by its turn.
    const std::vector<Term> terms = subtermsMentioning(condition, Role::SourceChoice);
    for (Term term : llvm::reverse(terms)) {
      std::vector<Term> wishes = wishes_.lookup(term);
      if (const Term assembled = assembled_.lookup(term))
        wishes.insert(wishes.begin(), assembled);
      if (term.is(Op::Variable))
        results_[term] = std::move(wishes);
      else
        passDown(term, wishes);
    }
    return std::move(results_);
  }

private:
  void passDown(Term term, llvm::ArrayRef<Term> wishes) {
    for (unsigned index = 0; index < term.operands().size(); ++index) {
      if (!term[index].mentions(Role::SourceChoice) ||
          (!entersConditions_ && index == 0 && term.is(Op::Ite) && term.width() > 1))
        continue;
      for (Term wanted : wishes)
        for (Term value : invert(term, index, wanted, others_)) {
          if (term.is(Op::Extract) && wanted == wishes.front())
            assemble(term[0], value);
          else
            wish(term[index], value);
        }
    }
  }

  void wish(Term term, Term value) {
    // An operand of another width than its user, as of a conversion, still needs a visit: there may
    // be comparisons below it.
    if (value.width() != term.width())
      value = zeroExtendOrTruncate(value, term.width());
    std::vector<Term>& wishes = wishes_[term];
    if (wishes.size() < wishLimit && !llvm::is_contained(wishes, value))
      wishes.push_back(value);
  }

  /// The slices of a term, such as the lanes of a bitcast, all get their wish from one value.
  void assemble(Term term, Term slice) {
    Term& whole = assembled_[term];
    whole = whole ? whole | slice : slice;
  }

  Substitution& others_;
  bool entersConditions_;
  llvm::DenseMap<Term, std::vector<Term>> wishes_;
  llvm::DenseMap<Term, Term> assembled_;
  llvm::DenseMap<Term, std::vector<Term>> results_;
};

} // namespace

llvm::DenseMap<Term, std::vector<Term>> invertTowardChoices(Term condition, Substitution& others) {
  // What flows into the result comes first, or the tests on the way would crowd it out.
  auto inverses = Inverter(others, false).run(condition);
  for (const auto& [choice, terms] : Inverter(others, true).run(condition))
    for (Term term : terms)
      if (!llvm::is_contained(inverses[choice], term))
        inverses[choice].push_back(term);
  return inverses;
}

} // namespace assay
