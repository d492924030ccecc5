#include "engines.h"

#include "encoders/semantics/bound.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/loops/induction.h"
#include "verifier/refine/readings.h"
#include "verifier/solve/linear_solver.h"

namespace assay::fuzz {
namespace {

constexpr Techniques alone(Finder finder) {
  return {.simplify = false, .split = false, .finder = finder};
}

/// With all the time, so that no search within a bound refutes the pair first.
Outcome onlyByInduction(const ObligationEncoder& encode, const EncodingOptions& options,
                        Deadline deadline) {
  return Induction(encode, options, deadline, decideInReadings).prove(deadline).value_or(Outcome());
}

/// Gives up where the source has choices, or the model has gaps.
Outcome onlyAsLinear(const ObligationEncoder& encode, const EncodingOptions& options,
                     Deadline deadline) try {
  Graph graph;
  const Obligation obligation = encode(graph, options);
  Term holds = graph.boolean(true);
  for (const Claim& claim : claimsOf(obligation))
    holds &= claim.holds;
  const Term violation = ~excuseOf(obligation) & ~holds;
  Budget budget{deadline};
  const bool isProved = !obligation.obstacleToProof() && !violation.mentions(Role::SourceChoice) &&
                        LinearSolver(violation).solve(budget).satisfiable == Satisfiable::No;
  return isProved ? Outcome{.verdict = Verdict::Proved, .stage = "linear"} : Outcome();
} catch (const NeedsBound&) {
  return {};
} catch (const NotModelled&) {
  return {};
}

/// On such small values, running would decide nearly all before a later stage had its turn. Where
/// the source has choices, all but the last need the witnesses too.
constexpr Engine engines[] = {
    {"all", {}, {1, 1, 1}},
    {"identity", {.split = false, .finder = Finder::None}, {1, 0, 1}},
    {"split", {.simplify = false, .finder = Finder::Circuits}, {2, 0, 2}},
    {"cuts", {.alwaysCuts = true}, {1, 4, 1}},
    {"induction", {}, {1, 1, 1}, onlyByInduction, true},
    {"run", alone(Finder::Run), {4, 2, 4}},
    {"abstract", alone(Finder::Abstract), {4, 1, 16}},
    {"cases", alone(Finder::Cases), {8, 2, 16}},
    {"circuits", alone(Finder::Circuits), {8, 2, 16}},
    {"linear", {}, {0, 1, 0}, onlyAsLinear},
    {"integers", alone(Finder::Integers), {32, 16, 0}},
    {"z3", alone(Finder::Z3), {32, 16, 0}},
    {"quantifiers",
     {.simplify = false, .split = false, .witnesses = false, .finder = Finder::Z3},
     {32, 0, 8}},
};

} // namespace

llvm::ArrayRef<Engine> allEngines() { return engines; }

} // namespace assay::fuzz
