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
/// After this many rounds, a goal is split on whether an input is undef.
constexpr unsigned roundsBeforeSplit = 4;
/// `decideAfterSplits` recurses once for each.
constexpr unsigned maxSplits = 4;
/// A hard case leaves some time for the next, which may have a counterexample.
constexpr double firstCaseShare = 0.85;

/// Copies of the variables of one role.
std::vector<Term> copiesOf(llvm::ArrayRef<Term> variables) {
  std::vector<Term> copies;
  for (Term variable : variables) {
    const Symbol& symbol = variable.symbol();
    copies.push_back(variable.graph().variable(symbol.name, symbol.width, symbol.role));
  }
  return copies;
}

/// A model's functions are zero where it has not looked. If zero is what the source needs, it can
/// always choose a new argument; so they get a value that it has already met.
Model withFunctionsExtended(Term claim, const Model& model) {
  Model extended = model;
  for (Term term : subtermsMentioning(claim, Role::SourceChoice))
    if (term.is(Op::Apply) && !model.pointsOf(term).empty())
      extended.setPoint(term, {}, model.pointsOf(term).front().value);
  return extended;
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
  std::optional<Decision> run(unsigned rounds, Deadline deadline) {
    for (unsigned round = 0; round < rounds && !deadline.passed(); ++round) {
      const Term uncovered = excuse_.uncovered() & outsideEarlier_ & claim_.uncovered();
      Decision decision =
          decisionOf(effort_ == Effort::Quick ? finder_.findQuickly(uncovered, deadline)
                                              : finder_.find(uncovered, deadline));
      decision.stage = stage_ = std::max(stage_, decision.stage);
      if (decision.kind != Kind::Fails)
        return decision;

      if (round >= roundsBeforeSplit)
        if (Model extended = withFunctionsExtended(goal_.claim, decision.runs.front());
            Evaluator(extended).holds(uncovered))
          decision.runs.front() = std::move(extended);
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

/// The goal where its first undef flag has this value.
Goal withFirstFlag(const Goal& goal, bool isUndef, Simplifier& simplify) {
  Substitution substitute;
  substitute.set(goal.undefFlags.front(), goal.claim.graph().boolean(isUndef));
  Goal part = goal;
  part.undefFlags.erase(part.undefFlags.begin());
  part.excuse = simplify(substitute(goal.excuse));
  part.claim = simplify(substitute(goal.claim));
  for (SeenFloat& seen : part.floats)
    seen = {substitute(seen.source), substitute(seen.targetNan)};
  return part;
}

/// Which witness fits often depends on which inputs are undef, and each choice matters in only
/// some of those cases. A model then says little about the others, so they are taken one by one.
Decision decideAfterSplits(const Goal& goal, unsigned splits, ModelFinder& finder,
                           Simplifier& simplify, Deadline deadline) {
  const Term violation = ~goal.excuse & ~goal.claim;
  if (!violation.mentions(Role::SourceChoice))
    return decisionOf(finder.find(violation, deadline));
  const bool canSplit = !goal.undefFlags.empty() && splits < maxSplits;
  if (auto decision = Search(goal, Effort::Full, finder, simplify)
                          .run(canSplit ? roundsBeforeSplit : fullRounds, deadline))
    return std::move(*decision);
  if (deadline.passed())
    return {};
  if (!canSplit)
    return decideWithQuantifiers(goal, deadline);

  Decision all{Kind::Holds, Stage::Witnesses, {}};
  for (bool isUndef : {false, true}) {
    Decision part =
        decideAfterSplits(withFirstFlag(goal, isUndef, simplify), splits + 1, finder, simplify,
                          isUndef ? deadline : deadline.share(firstCaseShare));
    for (Model& run : part.runs)
      run.set(goal.undefFlags.front(), llvm::APInt(1, isUndef ? 1 : 0));
    if (part.kind == Kind::Fails)
      return part;
    all.kind = part.kind == Kind::Holds ? all.kind : Kind::Unknown;
    all.stage = std::max(all.stage, part.stage);
  }
  return all;
}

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
  if (effort == Effort::Full)
    return decideAfterSplits(goal, 0, finder, simplify, deadline);
  const Term violation = ~goal.excuse & ~goal.claim;
  if (!violation.mentions(Role::SourceChoice))
    return decisionOf(finder.findQuickly(violation, deadline));
  return Search(goal, effort, finder, simplify).run(quickRounds, deadline).value_or(Decision());
}

} // namespace assay
