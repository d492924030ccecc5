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
  /// The forms of one value that it says is never negative. Passes turn its signed operations into
  /// unsigned ones, which are the same terms once the sign bit is a constant.
  llvm::SmallVector<Term, 2> unsignedValues = {};
};

bool isComparison(Term term) { return term.is(Op::Eq) || term.is(Op::Ult) || term.is(Op::Slt); }

/// What the loop's branches compare with, if it is made of what was known before the loop.
llvm::SmallSetVector<Term, 4> limitsOf(const InductiveLoop& loop, llvm::ArrayRef<Input> inputs) {
  std::vector<Term> earlier{loop.entered};
  for (const Input& input : inputs)
    for (const InputLane& lane : input.lanes)
      earlier.insert(earlier.end(), {lane.bits, lane.poison, lane.undef});
  for (const CarriedLane& lane : loop.lanes)
    earlier.push_back(lane.initial.bits);
  llvm::DenseSet<Term> steady(llvm::from_range, subterms(earlier));
  const std::vector<Term> terms = subterms(loop.repeats);
  for (Term term : terms)
    if (!term.is(Op::Variable) && !term.is(Op::Apply) &&
        llvm::all_of(term.operands(), [&](Term operand) { return steady.contains(operand); }))
      steady.insert(term);

  const llvm::DenseSet<Term> onTheWay(llvm::from_range, subterms(loop.entered));
  llvm::SmallSetVector<Term, 4> limits;
  for (Term term : llvm::reverse(terms))
    if (isComparison(term) && !onTheWay.contains(term))
      for (Term operand : term.operands())
        if (limits.size() < maxLimits && steady.contains(operand))
          limits.insert(operand);
  return limits;
}

/// Properties of `bits`, in an order that does not depend on it.
std::vector<Term> rangesOf(Term bits, Term initial, llvm::ArrayRef<Term> limits) {
  std::vector<Term> ranges;
  for (unsigned low = 1; low <= maxAlignmentBits && low < bits.width(); ++low)
    ranges.push_back(eq(truncate(bits, low), truncate(initial, low)));
  for (Term limit : llvm::concat<const Term>(llvm::ArrayRef(initial), limits))
    if (limit.width() == bits.width())
      for (const auto isLess : {ult, slt})
        ranges.insert(ranges.end(), {isLess(bits, limit), ~isLess(bits, limit), isLess(limit, bits),
                                     ~isLess(limit, bits)});
  return ranges;
}

void addCandidates(const InductiveLoop& loop, const CarriedLane& lane, Invariants kind,
                   llvm::ArrayRef<Term> limits, llvm::ArrayRef<Term> tests,
                   std::vector<Candidate>& candidates) {
  const auto [bits, poison, undef] = lane.later;
  if (!poison.isZero())
    candidates.push_back({~poison, loop.repeats & lane.next.poison, poison});
  if (!undef.isZero())
    candidates.push_back({~undef, loop.repeats & lane.nextIsUndef, undef});
  if (lane.type.kind() != Type::Kind::Integer || bits.width() == 1)
    return;
  const auto add = [&](Term now, Term next) -> Candidate& {
    return candidates.emplace_back(loop.isFirstTrip | lane.later.poison | lane.later.undef | now,
                                   loop.repeats & ~(lane.next.poison | lane.nextIsUndef | next));
  };
  Candidate& sign = add(~signBit(bits), ~signBit(lane.next.bits));
  const Term initial = withDefaults(lane.initial.bits, Role::Read);
  if (lane.initial.bits.isConstant() && initial.value().isNonNegative() && undef.isZero())
    sign.unsignedValues = {ite(loop.isFirstTrip, initial, bits),
                           ite(~loop.isFirstTrip, bits, initial)};
  // What the branches of a trip found of a value that it hands on.
  for (Term test : tests)
    for (unsigned side : {0U, 1U})
      if (test[side] == lane.next.bits && test[1 - side].isConstant()) {
        const Term now =
            side == 0 ? binary(test.op(), bits, test[1]) : binary(test.op(), test[0], bits);
        add(now, test);
        add(~now, ~test);
      }
  if (kind == Invariants::Ranges)
    for (auto [now, next] : llvm::zip_equal(rangesOf(bits, initial, limits),
                                            rangesOf(lane.next.bits, initial, limits)))
      add(now, next);
}

/// Leaves the candidates that are inductive together, or none if time runs out.
void keepInductive(std::vector<Candidate>& candidates, Term given, Techniques techniques,
                   Deadline deadline) {
  Simplifier simplify(techniques.simplify);
  ModelFinder finder(simplify, techniques.finder);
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

void assumeInvariants(Obligation& obligation, Invariants kind, const Liveness& liveness,
                      Techniques techniques, Deadline deadline) {
  std::vector<Candidate> candidates;
  for (const InductiveLoop& loop : loopsOf(obligation.source)) {
    const auto limits = limitsOf(loop, obligation.inputs);
    std::vector<Term> tests = subterms(loop.repeats);
    std::erase_if(tests, std::not_fn(isComparison));
    for (const CarriedLane& lane : loop.lanes)
      if (liveness.isLive(lane))
        addCandidates(loop, lane, kind, limits.getArrayRef(), tests, candidates);
  }
  keepInductive(candidates, ~excuseOf(obligation), techniques, deadline);
  Substitution narrow;
  for (const Candidate& candidate : candidates) {
    if (candidate.flag)
      narrow.set(candidate.flag, zeroLike(candidate.flag));
    else
      obligation.precondition &= candidate.assumed;
    for (Term value : candidate.unsignedValues)
      narrow.set(value, zeroExtend(truncate(candidate.unsignedValues.front(), value.width() - 1),
                                   value.width()));
  }
  rewrite(obligation, std::move(narrow));
}

} // namespace assay
