// An atom is floor(t / 2^k) for a term t read as an unsigned integer. Every slice of t is a
// difference of two such atoms, so all the ways of cutting a word up and putting it together give
// one polynomial. An atom has no width: it means the same in a narrow polynomial and a wide one.

#include "verifier/refine/abstract/ring_reader.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

namespace assay {
namespace {

using llvm::APInt;

// A term that passes one of these limits is an atom.
constexpr std::size_t maxProductSize = 256;
constexpr std::size_t maxSelectSize = 12;
constexpr std::size_t maxDegree = 64;
constexpr unsigned maxDepth = 160;
constexpr std::size_t maxWork = 1'000'000; ///< In summands made.

/// 2^bits - 1
Polynomial ones(unsigned bits, unsigned width) {
  return Polynomial(APInt::getLowBitsSet(width, std::min(bits, width)));
}

bool isBitwise(Term term) {
  return term.width() > 1 && (term.is(Op::And) || term.is(Op::Or) || term.is(Op::Xor));
}

Term withoutNot(Term term) { return term.is(Op::Not) ? term[0] : term; }

std::pair<Term, Term> wordsIn(Term bitwise) {
  const Term left = withoutNot(bitwise[0]);
  const Term right = withoutNot(bitwise[1]);
  return left.id() < right.id() ? std::pair(left, right) : std::pair(right, left);
}

} // namespace

RingReader::RingReader(Term formula) {
  for (Term term : subterms(formula))
    if (isBitwise(term))
      ++meetings_[wordsIn(term)];
}

bool RingReader::isExhausted() const { return work_ > maxWork; }

const Polynomial& RingReader::read(Term term) {
  if (const auto found = known_.find(term.id()); found != known_.end())
    return found->second;
  std::optional<Polynomial> expanded = isExhausted() ? std::nullopt : expand(term);
  return known_.emplace(term.id(), expanded ? *std::move(expanded) : whole(term, term.width()))
      .first->second;
}

std::optional<Polynomial> RingReader::expand(Term term) {
  const unsigned width = term.width();
  const auto operand = [&](unsigned index) { return whole(term[index], width); };
  const auto minusMultiple = [&](Term quotient) -> std::optional<Polynomial> {
    const auto multiple = product(whole(quotient, width), operand(1));
    return multiple ? std::optional(operand(0) - *multiple) : std::nullopt;
  };
  switch (term.op()) {
  case Op::And:
  case Op::Or:
  case Op::Xor: return bitwise(term);
  case Op::Add: return operand(0) + operand(1);
  case Op::Sub: return operand(0) - operand(1);
  case Op::Mul: return product(operand(0), operand(1));
  case Op::Shl: return product(operand(0), whole(shl(constantLike(term, 1), term[1]), width));
  case Op::URem: return minusMultiple(udiv(term[0], term[1]));
  case Op::SRem: return minusMultiple(sdiv(term[0], term[1]));
  case Op::Ite: {
    const Polynomial difference = operand(1) - operand(2);
    if (difference.size() > maxSelectSize)
      return std::nullopt;
    const auto change = product(operand(0), difference);
    return change ? std::optional(operand(2) + *change) : std::nullopt;
  }
  case Op::PopCount: {
    // The sum of floor(x / 2^k) - 2 floor(x / 2^(k+1)) over all k.
    Polynomial count = operand(0);
    for (unsigned bit = 1; bit < width; ++bit) {
      work_ += count.size();
      if (isExhausted())
        return std::nullopt;
      count = count - above(term[0], bit, width, 0);
    }
    return count;
  }
  default: return std::nullopt;
  }
}

/// Each bitwise operation on two words is a sum of them and their conjunction. That says something
/// only where the same two meet again.
std::optional<Polynomial> RingReader::bitwise(Term term) {
  const unsigned width = term.width();
  const auto [first, second] = wordsIn(term);
  if (meetings_.lookup({first, second}) < 2)
    return std::nullopt;
  const Polynomial left = whole(term[0], width);
  const Polynomial right = whole(term[1], width);
  // With a for the complement of x, a & y is y - (x & y).
  Polynomial both = atom(first & second, 0, width);
  if (term[0].is(Op::Not))
    both = whole(withoutNot(term[1]), width) - both;
  if (term[1].is(Op::Not))
    both = left - both;
  if (term.is(Op::And))
    return both;
  return term.is(Op::Or) ? left + right - both : left + right - both - both;
}

std::optional<Polynomial> RingReader::product(const Polynomial& left, const Polynomial& right) {
  const bool isScaling = left.isConstant() || right.isConstant();
  if (!isScaling &&
      (left.size() * right.size() > maxProductSize || left.degree() + right.degree() > maxDegree))
    return std::nullopt;
  work_ += left.size() * right.size();
  return left * right;
}

/// Congruent to floor(term / 2^low) modulo 2^width. Recurses to `maxDepth` at most.
Polynomial RingReader::above(Term term, unsigned low, unsigned width, unsigned depth) {
  if (low >= term.width())
    return Polynomial(APInt::getZero(width));
  if (term.isConstant())
    return Polynomial(term.value().lshr(low).zextOrTrunc(width));
  if (depth > maxDepth || isExhausted())
    return atom(term, low, width);

  const auto found = low == 0 && term.width() >= width ? known_.find(term.id()) : known_.end();
  std::optional<Polynomial> result = found != known_.end()
                                         ? truncated(found->second, width, depth + 1)
                                         : throughWiring(term, low, width, depth + 1);
  work_ += 1 + (result ? result->size() : 0);
  return result ? *std::move(result) : atom(term, low, width);
}

std::optional<Polynomial> RingReader::throughWiring(Term term, unsigned low, unsigned width,
                                                    unsigned depth) {
  const unsigned bits = term.width() - low;
  // 2^places * floor(part / 2^from), for which `places` fewer bits of the part are enough.
  const auto raised = [&](Term part, unsigned from, unsigned places) {
    return places >= width ? Polynomial(APInt::getZero(width))
                           : above(part, from, width - places, depth).shifted(places, width);
  };
  switch (term.op()) {
  case Op::Not: return ones(bits, width) - raised(term[0], low, 0);
  case Op::Extract:
    return raised(term[0], term.parameter() + low, 0) -
           raised(term[0], term.parameter() + term.width(), bits);
  case Op::Concat:
    if (low >= term[1].width())
      return raised(term[0], low - term[1].width(), 0);
    return raised(term[0], 0, term[1].width() - low) + raised(term[1], low, 0);
  case Op::SignExtend: {
    const unsigned narrow = term[0].width();
    const Polynomial copies = ones(bits, width) - ones(narrow - std::min(narrow, low), width);
    return raised(term[0], low, 0) + raised(term[0], narrow - 1, 0) * copies;
  }
  default: return std::nullopt;
  }
}

/// An atom that was too narrow to be expanded in a wide polynomial may be expanded in a narrow one.
Polynomial RingReader::truncated(const Polynomial& polynomial, unsigned width, unsigned depth) {
  if (polynomial.width() == width)
    return polynomial;
  Polynomial narrowed = polynomial.shifted(0, width);
  Polynomial sum(APInt::getZero(width));
  for (const Polynomial::Summand& summand : narrowed.summands()) {
    std::optional<Polynomial> value(std::in_place, summand.coefficient);
    for (Atom factor : summand.factors) {
      const auto [term, low] = atoms_[factor.number];
      const bool wasTooNarrow = term.width() < polynomial.width();
      value = product(*value,
                      wasTooNarrow ? above(term, low, width, depth) : Polynomial(factor, width));
      if (!value || isExhausted())
        return narrowed;
    }
    work_ += sum.size();
    sum = sum + *value;
  }
  return sum;
}

Polynomial RingReader::atom(Term term, unsigned low, unsigned width) {
  const auto [entry, isNew] = atomNumbers_.try_emplace({term, low}, atoms_.size());
  if (isNew)
    atoms_.emplace_back(term, low);
  return {Atom{entry->second, /*isBit=*/low + 1 == term.width()}, width};
}

} // namespace assay
