/// A fingerprint is the value of a term in a prime field, with float arithmetic read as the field's
/// and everything else as a hash of its operands.

#include "encoders/semantics/float/target_index.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Hashing.h>

namespace assay {
namespace {

constexpr Fingerprint prime = (Fingerprint{1} << 63) - 25;

Fingerprint plus(Fingerprint left, Fingerprint right) { return (left + right) % prime; }
Fingerprint minus(Fingerprint value) { return (prime - value) % prime; }
Fingerprint times(Fingerprint left, Fingerprint right) {
  return static_cast<Fingerprint>(static_cast<__uint128_t>(left) * right % prime);
}

Fingerprint power(Fingerprint base, std::uint64_t exponent) {
  Fingerprint result = 1;
  for (; exponent != 0; exponent /= 2, base = times(base, base))
    if (exponent % 2 != 0)
      result = times(result, base);
  return result;
}

Fingerprint inverse(Fingerprint value) { return power(value, prime - 2); }

Fingerprint fingerprintOfConstant(FloatFormat format, Term constant) {
  const std::optional<Dyadic> number = dyadicOf(format, constant);
  if (!number)
    return llvm::hash_value(constant.value()) % prime;
  const Fingerprint scale = power(2, std::abs(number->exponent));
  const Fingerprint size =
      times(number->significand.urem(prime), number->exponent < 0 ? inverse(scale) : scale);
  return number->negative ? minus(size) : size;
}

bool isTransparent(Term term) { return isLayer(term) || isGuardedChoice(term); }

Fingerprint combine(FloatFormat format, Term term, llvm::MutableArrayRef<Fingerprint> operands) {
  if (term.isConstant())
    return fingerprintOfConstant(format, term);
  if (isTransparent(term))
    return operands[2];
  if (term.is(Op::Variable))
    return llvm::hash_value(term.symbol().name) % prime;
  if (term.is(Op::Xor) && term[1] == signedMinLike(term))
    return minus(operands[0]);
  if (isArithmetic(format, term)) {
    if (term.is(Op::FAdd))
      return plus(operands[0], operands[1]);
    if (term.is(Op::FDiv))
      return times(operands[0], inverse(operands[1]));
    return plus(times(operands[0], operands[1]), term.is(Op::FMulAdd) ? operands[2] : 0);
  }
  if (isCommutative(term.op()) && operands[0] > operands[1])
    std::swap(operands[0], operands[1]);
  const llvm::hash_code detail = term.is(Op::Apply)     ? llvm::hash_value(term.symbol().name)
                                 : term.is(Op::Extract) ? llvm::hash_value(term.parameter())
                                                        : llvm::hash_code(0);
  return llvm::hash_combine(term.op(), term.width(), detail, llvm::hash_combine_range(operands)) %
         prime;
}

} // namespace

TargetIndex::TargetIndex(llvm::ArrayRef<Term> roots) {
  llvm::DenseSet<Term> seen;
  llvm::SmallVector<Term> pending(roots);
  while (!pending.empty()) {
    const Term term = pending.pop_back_val();
    if (!seen.insert(term).second)
      continue;
    if (isTransparent(term)) {
      pending.push_back(term[2]);
      continue;
    }
    if (!withoutNegation(term).negated)
      terms_.push_back(term);
    llvm::append_range(pending, term.operands());
  }
  llvm::sort(terms_, [](Term left, Term right) { return left.id() > right.id(); });
}

Fingerprint TargetIndex::fingerprintOf(FloatFormat format, Term term) {
  llvm::DenseMap<Term, Fingerprint>& known = tables_[format].fingerprints;
  visitBottomUp(
      term, [&](Term part) { return known.contains(part); },
      [&](Term part) {
        llvm::SmallVector<Fingerprint, 3> operands;
        for (Term operand : part.operands())
          operands.push_back(known.lookup(operand));
        known[part] = combine(format, part, operands);
      });
  return known.lookup(term);
}

std::vector<Term> TargetIndex::like(FloatFormat format, Term term) {
  auto& byFingerprint = tables_[format].terms;
  if (byFingerprint.empty())
    for (Term candidate : terms_)
      if (candidate.width() == term.width())
        byFingerprint[fingerprintOf(format, candidate)].push_back(candidate);

  const Fingerprint wanted = fingerprintOf(format, term);
  std::vector<Term> found = byFingerprint[wanted];
  for (Term opposite : byFingerprint[minus(wanted)])
    found.push_back(flipSign(opposite));
  llvm::sort(found, [](Term left, Term right) {
    const auto rank = [](Term value) {
      const Term plain = withoutNegation(value).term;
      return std::tuple(!plain.isConstant(), plain.id(), plain == value);
    };
    return rank(left) > rank(right);
  });
  return found;
}

} // namespace assay
