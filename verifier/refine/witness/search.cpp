/// Putting terms for the source's choices leaves a quantifier-free query, and if that has no model
/// the goal holds. A model is either a counterexample or shows which witness is missing. Values
/// alone could take 2^w rounds where one term does, and a solver's own quantifier engine has no
/// idea which read belongs to which; so that is the last resort.

#include "verifier/refine/witness/search.h"

#include "encoders/term/build.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/abstract/tables.h"
#include "verifier/refine/witness/cover.h"
#include "verifier/solve/z3_solver.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Kind = Decision::Kind;

constexpr unsigned quickRounds = 2;
constexpr unsigned fullRounds = 300;

/// Copies of the variables of one role.
std::vector<Term> copiesOf(llvm::ArrayRef<Term> variables) {
  std::vector<Term> copies;
  for (Term variable : variables) {
    const Symbol& symbol = variable.symbol();
    copies.push_back(variable.graph().variable(symbol.name, symbol.width, symbol.role));
  }
  return copies;
}

Decision decisionOf(Finding found) {
  switch (found.satisfiable) {
  case Satisfiable::No: return {Kind::Holds, found.stage, {}};
  case Satisfiable::Yes: return {Kind::Fails, found.stage, {std::move(found.model)}};
  case Satisfiable::Unknown: break;
  }
  return {Kind::Unknown, found.stage, {}};
}

class Search {
public:
  Search(const Goal& goal, Effort effort, ModelFinder& finder, Simplifier& simplify)
      : goal_(goal), effort_(effort), finder_(finder), simplify_(simplify),
        candidates_(goal, simplify), excuse_(goal.excuse, candidates_, finder, simplify),
        claim_(goal.claim, candidates_, finder, simplify),
        reads_(variablesOf(goal.claim, Role::TargetRead)),
        outsideEarlier_(goal.claim.graph().boolean(true)) {
    excuse_.settle();
  }

  /// Nothing if the rounds run out.
  std::optional<Decision> run(Deadline deadline) {
    const unsigned rounds = effort_ == Effort::Quick ? quickRounds : fullRounds;
    for (unsigned round = 0; round < rounds && !deadline.passed(); ++round) {
      const Term uncovered = excuse_.uncovered() & outsideEarlier_ & claim_.uncovered();
      Decision decision = decisionOf(effort_ == Effort::Quick ? finder_.findQuickly(uncovered)
                                                              : finder_.find(uncovered, deadline));
      decision.stage = stage_ = std::max(stage_, decision.stage);
      if (decision.kind != Kind::Fails)
        return decision;

      const Satisfiable explained = explain(decision.runs, deadline);
      if (explained == Satisfiable::Unknown)
        return Decision{Kind::Unknown, stage_, {}};
      if (explained == Satisfiable::No)
        return decision;
    }
    return std::nullopt;
  }

private:
  /// Extends a cover to the one model in `runs`. With No, `runs` is a counterexample.
  Satisfiable explain(Runs& runs, Deadline deadline) {
    const Model model = runs.front();
    const Satisfiable excused = excuse_.extend(model, deadline);
    if (excused != Satisfiable::No)
      return excused;
    const Satisfiable matched = claim_.extend(model, deadline);
    if (matched != Satisfiable::No || !claim_.isOrdered())
      return matched;

    // These fixed choices fail. Others may not, but they must do for every run seen so far.
    for (const std::vector<Term>& copies : earlierReads_) {
      runs.push_back(model);
      for (auto [read, copy] : llvm::zip_equal(reads_, copies))
        runs.back().set(read, model[copy]);
    }
    const Finding other = finder_.find(matchesRuns(goal_.claim, runs), deadline);
    if (other.satisfiable == Satisfiable::Yes) {
      // The target picks its reads after the fixed choices, so each cover faces its own reads.
      earlierReads_.push_back(copiesOf(reads_));
      outsideEarlier_ &= simplify_(instantiate(claim_.uncovered(), reads_, earlierReads_.back()));
      claim_.restart(runs, other.model, deadline);
    }
    return other.satisfiable;
  }

  const Goal& goal_;
  Effort effort_;
  ModelFinder& finder_;
  Simplifier& simplify_;
  Candidates candidates_;
  Cover excuse_;
  Cover claim_;
  std::vector<Term> reads_;
  std::vector<std::vector<Term>> earlierReads_;
  Term outsideEarlier_;
  Stage stage_ = Stage::Witnesses;
};

} // namespace

Decision decideWithQuantifiers(const Goal& goal, Deadline deadline) {
  const Term violation = ~goal.excuse & ~goal.claim;
  if (entriesLookedUp(violation) > 0)
    return {};
  Answer answer = solveQuantifiedWithZ3(violation, deadline);
  // Where the target's reads depend on the source's choices, the model lacks them.
  if (answer.satisfiable == Satisfiable::Yes && goal.claim.mentions(Role::TargetRead) &&
      (goal.claim | goal.excuse).mentions(Role::SourceFixed))
    answer = {};
  return decisionOf({std::move(answer), Stage::Solve});
}

Term matchesRuns(Term claim, const Runs& runs) {
  Term all = claim.graph().boolean(true);
  for (const Model& run : runs) {
    const Term open = Specializer(run, Role::Input | Role::TargetChoice)(claim);
    const std::vector<Term> reads =
        runs.size() > 1 ? variablesOf(open, Role::SourceRead) : std::vector<Term>();
    all &= instantiate(open, reads, copiesOf(reads));
  }
  return all;
}

Decision decideGoal(const Goal& goal, Effort effort, ModelFinder& finder, Simplifier& simplify,
                    Deadline deadline) {
  const Term violation = ~goal.excuse & ~goal.claim;
  if (!violation.mentions(Role::SourceChoice))
    return decisionOf(effort == Effort::Quick ? finder.findQuickly(violation)
                                              : finder.find(violation, deadline));
  if (auto decision = Search(goal, effort, finder, simplify).run(deadline))
    return std::move(*decision);
  if (effort == Effort::Quick || deadline.passed())
    return {};
  return decideWithQuantifiers(goal, deadline);
}

} // namespace assay
