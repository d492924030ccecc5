// A SAT solver cannot reassociate a 32-bit product or a long sum in any useful time. Normal forms
// can, but a normal form is often a worse circuit than the term it came from. So it serves only as
// a key: each term is replaced by the first one that had its polynomial, and each equation by the
// first one whose sides had the same difference.

#include "verifier/refine/abstract/merge_rings.h"

#include "encoders/term/build.h"
#include "encoders/term/rebuild.h"
#include "verifier/refine/abstract/ring_reader.h"

#include <unordered_map>

namespace assay {
namespace {

class RingMerger {
public:
  explicit RingMerger(Term formula) : reader_(formula) {}

  Term representative(Term term) {
    if (reader_.isExhausted())
      return term;
    if (term.is(Op::Eq) && term[0].width() > 1)
      return equation(term);
    if (term.width() == 1)
      return term;
    const Polynomial& polynomial = reader_.read(term);
    if (polynomial.isConstant())
      return term.graph().constant(polynomial.value());
    if (term.is(Op::Mul) && !values_.contains(polynomial))
      if (const auto opposite = values_.find(-polynomial); opposite != values_.end())
        return values_.try_emplace(reader_.read(-opposite->second), -opposite->second)
            .first->second;
    return values_.try_emplace(polynomial, term).first->second;
  }

private:
  struct Hash {
    std::size_t operator()(const Polynomial& polynomial) const { return polynomial.hash(); }
  };

  Term equation(Term term) {
    const Polynomial difference = reader_.read(term[0]) - reader_.read(term[1]);
    if (difference.isConstant())
      return term.graph().boolean(difference.value().isZero());
    if (const auto found = equations_.find(-difference); found != equations_.end())
      return found->second;
    return equations_.try_emplace(difference, term).first->second;
  }

  RingReader reader_;
  std::unordered_map<Polynomial, Term, Hash> values_;
  std::unordered_map<Polynomial, Term, Hash> equations_;
};

} // namespace

Term mergeEqualPolynomials(Term formula) {
  RingMerger merger(formula);
  llvm::DenseMap<Term, Term> results;
  return rebuildMentioning(
      formula, Role::Any, results, [&](Term term, llvm::ArrayRef<Term> operands) {
        return merger.representative(term.graph().withOperands(term, operands));
      });
}

} // namespace assay
