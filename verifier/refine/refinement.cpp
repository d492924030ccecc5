#include "verifier/refine/refinement.h"

#include "verifier/refine/copies.h"
#include "verifier/refine/counterexample/describe.h"
#include "verifier/refine/counterexample/shrink.h"
#include "verifier/refine/counterexample/steady_choices.h"
#include "verifier/refine/undef_inputs.h"
#include "verifier/refine/witness/search.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Kind = Decision::Kind;

/// A hard piece leaves some time for the next, which may have a counterexample.
constexpr double pieceShare = 0.85;
constexpr double quickShare = 0.1;
constexpr double vacuityShare = 0.01;
/// Quick tries go on this long past the deadline, since they find most counterexamples.
constexpr Deadline::Seconds quickOvertime{0.05};
/// A counterexample found at the deadline still deserves its replay.
constexpr Deadline::Seconds replayTime{0.5};

Outcome unknown(std::string reason, Stage stage) {
  return {Verdict::Unknown, std::move(reason), std::string(nameOf(stage)), {}, {}};
}

} // namespace

Refinement::Refinement(const Obligation& obligation, Simplifier& simplify, Techniques techniques,
                       Deadline deadline)
    : obligation_(obligation), simplify_(simplify), techniques_(techniques), deadline_(deadline),
      overtime_(deadline.extendedBy(quickOvertime)), claims_(claimsOf(obligation)),
      splitter_(obligation, simplify, techniques.simplify), finder_(simplify, techniques.finder) {}

Outcome Refinement::decide() {
  Claims all;
  llvm::append_range(all, llvm::make_pointer_range(claims_));
  if (auto outcome = techniques_.split
                         ? decideInPieces(withoutCopies(obligation_, all))
                         : decidePieces({splitter_.whole(all)}, Effort::Full, deadline_))
    return std::move(*outcome);
  if (undecided_)
    return unknown("timeout", stage_);
  return {Verdict::Proved, {}, std::string(nameOf(stage_)), obligation_.assumptions, {}};
}

std::optional<Outcome> Refinement::decideInPieces(const Claims& all) {
  // Inputs that are not undef come first: they are easier, and so are their counterexamples.
  if (auto outcome = decidePieces(splitter_.split(all, {}), Effort::Full, deadline_))
    return outcome;
  auto pieces = piecesForUndefInputs(obligation_, all, splitter_, simplify_, overtime_);
  undecided_ |= !pieces;
  return decidePieces(std::move(pieces).value_or(std::vector<Piece>()),
                      undecided_ ? Effort::Quick : Effort::Full, deadline_);
}

/// An outcome only if a piece fails. Every piece gets a quick try before any gets a long one.
std::optional<Outcome> Refinement::decidePieces(std::vector<Piece> pieces, Effort effort,
                                                Deadline deadline) {
  if (pieces.size() > 1)
    stage_ = std::max(stage_, Stage::Split);
  if (pieces.size() > 1 && effort == Effort::Full) {
    std::vector<Piece> hard;
    for (Piece& piece : pieces) {
      Decision decision = decidePiece(piece, Effort::Quick, deadline.share(quickShare));
      if (decision.kind == Kind::Fails)
        return refute(piece, decision);
      if (decision.kind == Kind::Unknown)
        hard.push_back(std::move(piece));
    }
    pieces = std::move(hard);
  }
  for (const Piece& piece : pieces) {
    Decision decision = decidePiece(
        piece, effort, &piece == &pieces.back() ? deadline : deadline.share(pieceShare));
    if (decision.kind == Kind::Fails)
      return refute(piece, decision);
    undecided_ |= decision.kind == Kind::Unknown;
  }
  return std::nullopt;
}

Decision Refinement::decidePiece(const Piece& piece, Effort effort, Deadline deadline) {
  if (effort == Effort::Full ? deadline.passed() : overtime_.passed())
    return {};
  if (!techniques_.witnesses) {
    stage_ = Stage::Solve;
    return decideWithQuantifiers(piece.wholeGoal, deadline);
  }
  Decision decision = decideGoal(piece.goal, effort, finder_, simplify_, deadline);
  // The rest of the source's UB may excuse these inputs, or all.
  if (decision.kind == Kind::Fails &&
      Replay(obligation_, piece.claims, finder_).isCounterexample(decision.runs, deadline) !=
          Satisfiable::Yes)
    decision = decideGoal(piece.wholeGoal, effort, finder_, simplify_, deadline);
  stage_ = std::max(stage_, decision.stage);
  return decision;
}

Outcome Refinement::refute(const Piece& piece, const Decision& decision) {
  undecided_ = false;
  if (const auto obstacle = obligation_.obstacleToRefutation())
    return unknown("a difference may come from an inexact model: " + *obstacle, decision.stage);
  Replay replay(obligation_, piece.claims, finder_);
  const Deadline deadline = deadline_.atLeast(replayTime);
  switch (replay.isCounterexample(decision.runs, deadline)) {
  case Satisfiable::Yes: break;
  case Satisfiable::No:
    return unknown("internal error: a counterexample did not replay", decision.stage);
  case Satisfiable::Unknown:
    undecided_ = true;
    return unknown("timeout in replaying a counterexample", decision.stage);
  }
  std::optional<Runs> steady = withSteadyChoices(decision.runs, piece.claims, replay, deadline);
  if (!steady)
    return unknown("the sides differ only if an operation on undef chooses anew at each use",
                   decision.stage);
  const Runs runs = shrink(std::move(*steady), obligation_.inputs, replay,
                           deadline_.share(0).atLeast(replayTime));
  return {Verdict::Refuted, describeDifference(obligation_, piece.claims, runs),
          std::string(nameOf(decision.stage)), obligation_.assumptions,
          describeRuns(obligation_, runs)};
}

bool Refinement::isVacuous() {
  return decideGoal(splitter_.vacuity(), Effort::Full, finder_, simplify_,
                    deadline_.share(vacuityShare))
             .kind == Kind::Holds;
}

} // namespace assay
