// Minima, NaNs and reads of undef pick among a few words and compare the picks. As a circuit, each
// path through the selects must be followed once for each bit. With the selects outside the
// comparisons, there are a few comparators, and the rest is one bit wide.

#include "verifier/solve/leaf_comparisons.h"

#include "encoders/term/build.h"
#include "encoders/term/float_sign.h"
#include "encoders/term/rebuild.h"

namespace assay {
namespace {

constexpr unsigned maxDepth = 40;
constexpr std::size_t maxComparisons = 3000;
constexpr unsigned narrowestWord = 6;

/// The same word with a select or a concatenation on top, if it is a slice or a negation of one.
Term exposed(Term word) {
  unsigned low = 0;
  const unsigned width = word.width();
  for (Term whole = word;;) {
    const auto slice = [&](Term part) { return extract(part, low, width); };
    const unsigned seam = whole.is(Op::Concat) ? whole[1].width()
                          : isNegation(whole)  ? whole.width() - 1
                                               : 0;
    if (whole.is(Op::Extract)) {
      low += whole.parameter();
      whole = whole[0];
    } else if (whole.is(Op::Ite)) {
      return whole == word ? word : ite(whole[0], slice(whole[1]), slice(whole[2]));
    } else if (seam == 0 || (low >= seam && isNegation(whole))) {
      return slice(whole);
    } else if (low + width <= seam) {
      whole = whole[whole.is(Op::Concat) ? 1 : 0];
    } else if (low >= seam) {
      low -= seam;
      whole = whole[0];
    } else if (whole.is(Op::Concat)) {
      return concat(truncate(whole[0], low + width - seam), extract(whole[1], low, seam - low));
    } else {
      return concat(~signBit(whole[0]), extract(whole[0], low, seam - low));
    }
  }
}

unsigned seamOf(Term word) { return word.is(Op::Concat) ? word[1].width() : 0; }

} // namespace

Term LeafComparisons::operator()(Term term) {
  return rebuildMentioning(
      term, Role::Any, rewritten_, [&](Term original, llvm::ArrayRef<Term> operands) {
        const Term part = original.graph().withOperands(original, operands);
        const bool compares = part.is(Op::Eq) || part.is(Op::Ult) || part.is(Op::Slt);
        // An application must stay the same term when a lemma about it comes through.
        if (part.is(Op::Apply))
          rewritten_.try_emplace(part, part);
        return compares ? compare(part.op(), part[0], part[1], 0) : part;
      });
}

/// Recurses to `maxDepth` at most.
Term LeafComparisons::compare(Op op, Term left, Term right, unsigned depth) {
  left = exposed(left);
  right = exposed(right);
  if (op == Op::Eq && right.id() < left.id())
    std::swap(left, right);
  const Term plain = binary(op, left, right);
  if (const Term known = compared_.lookup(plain))
    return known;
  Term result;
  if (left != right && left.width() >= narrowestWord && depth < maxDepth &&
      compared_.size() < maxComparisons)
    result = expand(op, left, right, depth + 1);
  return compared_[plain] = result ? result : plain;
}

Term LeafComparisons::expand(Op op, Term left, Term right, unsigned depth) {
  if (left.is(Op::Ite) || right.is(Op::Ite)) {
    const bool takesLeft = !right.is(Op::Ite) || (left.is(Op::Ite) && left[0].id() > right[0].id());
    const Term condition = (takesLeft ? left : right)[0];
    const auto inArm = [&](unsigned arm) {
      const auto pick = [&](Term word) {
        return word.is(Op::Ite) && word[0] == condition ? word[arm] : word;
      };
      return compare(op, pick(left), pick(right), depth);
    };
    const Term ifTrue = inArm(1);
    return ite(condition, ifTrue, inArm(2));
  }
  const unsigned seam = std::max(seamOf(left), seamOf(right));
  if (seam == 0)
    return {};
  const auto inPart = [&](Op relation, unsigned low, unsigned width) {
    const Term first = extract(left, low, width);
    return compare(relation, first, extract(right, low, width), depth);
  };
  const Term sameAbove = inPart(Op::Eq, seam, left.width() - seam);
  const Term below = sameAbove & inPart(op == Op::Eq ? op : Op::Ult, 0, seam);
  return op == Op::Eq ? below : inPart(op, seam, left.width() - seam) | below;
}

} // namespace assay
