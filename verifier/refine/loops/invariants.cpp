/// Houdini's algorithm: assume every candidate at the start of a later trip, drop those that some
/// trip then breaks, and repeat. What remains is the largest set that is inductive. A first trip
/// assumes nothing, so the same query is the base case.

#include "verifier/refine/loops/invariants.h"

#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/model_finder.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>

namespace assay {
namespace {

constexpr std::size_t maxLimits = 4;
constexpr unsigned maxAlignmentBits = 4;

struct Candidate {
  Term assumed;
  Term broken;
  Term flag = {}; ///< The variable that it says is false, if it is of that kind.
};

/// What the loop's branches compare with, and does not change in it.
llvm::SmallSetVector<Term, 4> limitsOf(const InductiveLoop& loop) {
  llvm::SmallSetVector<Term, 4> limits;
  const std::vector<Term> terms = subterms(loop.repeats);
  for (Term term : llvm::reverse(terms))
    if (term.is(Op::Eq) || term.is(Op::Ult) || term.is(Op::Slt))
      for (Term operand : term.operands())
        if (limits.size() < maxLimits && llvm::all_of(variablesOf(operand), [&](Term variable) {
              return variable.id() < loop.firstId;
            }))
          limits.insert(operand);
  return limits;
}

/// Properties of `bits`, in an order that does not depend on it.
std::vector<Term> rangesOf(Term bits, Term initial, llvm::ArrayRef<Term> limits) {
  std::vector<Term> ranges{~signBit(bits)};
  for (unsigned low = 1; low <= maxAlignmentBits && low < bits.width(); ++low)
    ranges.push_back(eq(truncate(bits, low), truncate(initial, low)));
  for (Term limit : llvm::concat<const Term>(llvm::ArrayRef(initial), limits))
    if (limit.width() == bits.width())
      for (const auto isLess : {ult, slt})
        ranges.insert(ranges.end(), {isLess(bits, limit), ~isLess(bits, limit), isLess(limit, bits),
                                     ~isLess(limit, bits)});
  return ranges;
}

void addCandidates(const InductiveLoop& loop, std::vector<Candidate>& candidates) {
  const auto limits = limitsOf(loop);
  for (const CarriedLane& lane : loop.lanes) {
    const auto [bits, poison, undef] = lane.later;
    if (!poison.isZero())
      candidates.push_back({~poison, loop.repeats & lane.next.poison, poison});
    if (!undef.isZero())
      candidates.push_back({~undef, loop.repeats & lane.nextIsUndef, undef});
    if (lane.type.kind() != Type::Kind::Integer)
      continue;
    const Term initial = withDefaults(lane.initial.bits, Role::Read);
    for (auto [now, next] :
         llvm::zip_equal(rangesOf(bits, initial, limits.getArrayRef()),
                         rangesOf(lane.next.bits, initial, limits.getArrayRef())))
      candidates.push_back({loop.isFirstTrip | poison | undef | now,
                            loop.repeats & ~(lane.next.poison | lane.nextIsUndef | next)});
  }
}

/// Leaves the candidates that are inductive together, or none if time runs out.
void keepInductive(std::vector<Candidate>& candidates, Term given, Deadline deadline) {
  Simplifier simplify;
  ModelFinder finder(simplify);
  while (!candidates.empty()) {
    Substitution clear;
    Term assumed = given;
    Term broken = given.graph().boolean(false);
    for (const Candidate& candidate : candidates) {
      if (candidate.flag)
        clear.set(candidate.flag, zeroLike(candidate.flag));
      assumed &= candidate.assumed;
      broken |= candidate.broken;
    }
    // A cleared flag drops out of the query, and so is zero in its model.
    const Finding finding = finder.find(clear(assumed & broken), deadline);
    if (finding.satisfiable == Satisfiable::No)
      return;
    Evaluator evaluate(finding.model);
    std::erase_if(candidates, [&](const Candidate& candidate) {
      return !finding.isKnown() || evaluate.holds(candidate.broken);
    });
  }
}

} // namespace

void assumeInvariants(Obligation& obligation, Deadline deadline) {
  std::vector<Candidate> candidates;
  for (const InductiveLoop& loop : loopsOf(obligation.source))
    addCandidates(loop, candidates);
  keepInductive(candidates, ~excuseOf(obligation), deadline);
  Substitution clear;
  for (const Candidate& candidate : candidates)
    if (candidate.flag)
      clear.set(candidate.flag, zeroLike(candidate.flag));
    else
      obligation.precondition &= candidate.assumed;
  rewrite(obligation, std::move(clear));
}

} // namespace assay
