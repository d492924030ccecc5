#include "verifier/refine/model_finder.h"

#include "encoders/term/build.h"
#include "encoders/term/require.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/abstract/abstraction.h"
#include "verifier/refine/abstract/cases.h"
#include "verifier/refine/abstract/merge_rings.h"
#include "verifier/refine/abstract/tables.h"
#include "verifier/refine/run/run.h"
#include "verifier/refine/single_finder.h"
#include "verifier/solve/linear_solver.h"
#include "verifier/solve/work.h"
#include "verifier/solve/z3_solver.h"

namespace assay {
namespace {

/// Splits nest this deep at most, and `search` recurses once for each.
constexpr unsigned maxSplits = 3;

/// Indices into tensors are sums and comparisons of wide words, which are slow as bits.
bool computesIndices(llvm::ArrayRef<Term> terms) {
  constexpr std::size_t maxTerms = 1000;
  const auto isComputed = [](Term index) {
    return index.width() == 64 && (index.is(Op::Add) || index.is(Op::Sub) || index.is(Op::Mul) ||
                                   index.is(Op::UDiv) || index.is(Op::URem));
  };
  return terms.size() <= maxTerms && llvm::any_of(terms, [&](Term term) {
           return (term.is(Op::Apply) || term.is(Op::Ult)) &&
                  llvm::any_of(term.operands(), isComputed);
         });
}

constexpr Deadline::Seconds enumerationTime{4};

bool isProductOrQuotient(Term term) {
  return (term.op() >= Op::Mul && term.op() <= Op::SRem) || term.is(Op::UMulOverflow) ||
         term.is(Op::SMulOverflow);
}

bool isNonlinearProduct(Term term) { return isProductOrQuotient(term) && !hasLinearReading(term); }

/// Reasoning about integers pays on small formulas about products and quotients.
bool suitsIntegers(llvm::ArrayRef<Term> terms) {
  constexpr std::size_t maxTerms = 300;
  return terms.size() <= maxTerms && llvm::any_of(terms, isProductOrQuotient) &&
         llvm::none_of(terms, [](Term term) { return isFloatOp(term.op()); });
}

bool hasWideArithmetic(llvm::ArrayRef<Term> terms) {
  constexpr unsigned narrowestWide = 16;
  return llvm::any_of(terms, [](Term term) {
    return (term.is(Op::Add) || term.is(Op::Sub) || term.is(Op::Mul) || term.is(Op::Slt)) &&
           term[0].width() >= narrowestWide;
  });
}

/// The fields of floats are compared faster as bits.
bool suitsLinear(llvm::ArrayRef<Term> terms) {
  constexpr std::size_t maxTerms = 2000;
  return terms.size() <= maxTerms &&
         (hasWideArithmetic(terms) ||
          llvm::none_of(terms, [](Term term) { return isFloatOp(term.op()); }));
}

/// Whether linear constraints are likely to be faster than even a short search on bits.
bool isLinear(llvm::ArrayRef<Term> terms) {
  constexpr std::size_t maxTerms = 700;
  return terms.size() <= maxTerms && hasWideArithmetic(terms) && llvm::all_of(terms, [](Term term) {
           return hasLinearReading(term) || isFloatOp(term.op());
         });
}

Finding decidedByConstant(Term constant, Stage stage) {
  return {{constant.isZero() ? Satisfiable::No : Satisfiable::Yes, {}}, stage};
}

/// One technique, and the most that it may take of what is left.
struct Step {
  llvm::function_ref<Finding(Budget&)> attempt;
  std::int64_t conflicts;
  double shareOfTime;
};

Finding firstToAnswer(Budget& budget, std::initializer_list<Step> steps) {
  for (const Step& step : steps) {
    if (budget.isSpent())
      break;
    const std::int64_t allowed = std::min(step.conflicts, budget.conflicts);
    Budget part{budget.deadline.share(step.shareOfTime), allowed};
    Finding finding = step.attempt(part);
    budget.conflicts -= allowed - part.conflicts;
    if (finding.isKnown())
      return finding;
  }
  return {};
}

} // namespace

Finding ModelFinder::find(Term formula, Deadline deadline) {
  if (Finding finding = findQuickly(formula, deadline); finding.isKnown())
    return finding;
  if (finder_ != Finder::All)
    return conclude(formula, findOnlyBy(finder_, simplify_(formula), deadline));
  Budget budget{deadline};
  const Term simple = simplify_(formula);
  return conclude(formula, entriesLookedUp(simple) > 0 ? searchTables(simple, budget)
                                                       : search(simple, budget));
}

Finding ModelFinder::searchTables(Term formula, Budget& budget) {
  constexpr std::uint64_t maxExpandedEntries = 200'000;
  const auto run = [&](Budget& part) -> Finding {
    return {searchByRunning(formula, RunEffort::Exhaustive, part.deadline), Stage::Run};
  };
  const auto forgetting = [&](Budget& part) {
    Finding finding = search(forgetTables(formula), part);
    const bool isSpurious =
        finding.satisfiable == Satisfiable::Yes && !Evaluator(finding.model).holds(formula);
    return isSpurious ? Finding() : finding;
  };
  const auto expanding = [&](Budget& part) {
    return entriesLookedUp(formula) > maxExpandedEntries ? Finding()
                                                         : search(expandTables(formula), part);
  };
  return firstToAnswer(
      budget, {{run, 0, 1}, {forgetting, 100'000, 0.3}, {expanding, Budget::unlimited, 1}});
}

Finding ModelFinder::findQuickly(Term formula, const Deadline& deadline) {
  const Term simple = simplify_(formula);
  deadline.chargeNewTerms(formula.graph());
  if (simple.isConstant())
    return conclude(formula, decidedByConstant(simple, Stage::Identity));
  if (unsatisfiable_.contains(simple))
    return {{Satisfiable::No, {}}, Stage::Identity};
  if (finder_ != Finder::All)
    return {};
  return conclude(formula, {searchByRunning(simple, RunEffort::Quick, deadline), Stage::Run});
}

Finding ModelFinder::conclude(Term formula, Finding finding) {
  if (finding.satisfiable == Satisfiable::No)
    unsatisfiable_.insert(simplify_(formula));
  if (finding.satisfiable == Satisfiable::Yes)
    require(Evaluator(finding.model).holds(formula), "a model satisfies its formula");
  return finding;
}

Finding ModelFinder::search(Term formula, Budget& budget, Nesting nesting) {
  formula = simplify_(mergeEqualPolynomials(formula));
  budget.deadline.chargeNewTerms(formula.graph());
  if (formula.isConstant())
    return decidedByConstant(formula, Stage::Abstract);

  const std::vector<Term> terms = subterms(formula);
  budget.deadline.charge(Work::SearchedTerm, terms.size());
  const bool isAbstract = llvm::any_of(terms, isHardOperation);
  Abstraction abstraction(formula, budget.deadline);
  const auto refine = [&](Budget& part, Abstraction::Knowledge most) -> Finding {
    Answer answer = abstraction.solve(part, most);
    return {std::move(answer),
            isAbstract && !abstraction.usedCircuits() ? Stage::Abstract : Stage::Solve};
  };
  const auto byLemmas = [&](Budget& part) { return refine(part, Abstraction::Knowledge::Lemmas); };
  const auto solve = [&](Budget& part) { return refine(part, Abstraction::Knowledge::Everything); };
  const auto linearWithLemmas = [&](Budget& part) -> Finding {
    if (abstraction.lemmas().empty() || !suitsLinear(terms))
      return {};
    const Term known = simplify_(formula & allOf(formula.graph(), abstraction.lemmas()));
    return {LinearSolver(known).solve(part), Stage::Abstract};
  };
  const auto run = [&](Budget& part) -> Finding {
    return {searchByRunning(formula, RunEffort::Thorough, part.deadline), Stage::Run};
  };
  // It takes up to a few seconds, and is of no use unless it ends.
  const auto enumerate = [&](Budget& part) -> Finding {
    if (nesting.splits > 0 || part.deadline.workLeft() < enumerationTime)
      return {};
    return {searchByRunning(formula, RunEffort::Exhaustive, part.deadline), Stage::Run};
  };
  // A circuit that the abstraction adds late cannot fold the constant bits of its operands.
  const auto solveWhole = [&](Budget& part) -> Finding {
    if (!isAbstract)
      return {};
    return {solveWithBits(formula, part), Stage::Solve};
  };
  const auto asIntegers = [&](Budget& part) -> Finding {
    if (nesting.splits > 0 || !(suitsIntegers(terms) || computesIndices(terms)))
      return {};
    return {solveAsIntegersWithZ3(formula, part.deadline), Stage::Abstract};
  };
  const auto ifNonlinear = [&](Budget& part) {
    return llvm::any_of(terms, isNonlinearProduct) ? asIntegers(part) : Finding();
  };
  LinearSolver linearSolver(formula);
  const auto linear = [&](Budget& part) -> Finding {
    if (!suitsLinear(terms))
      return {};
    return {linearSolver.solve(part), Stage::Abstract};
  };
  const auto linearFirst = [&](Budget& part) { return isLinear(terms) ? linear(part) : Finding(); };
  const auto byCases = [&](Budget& part) { return searchCases(formula, part, nesting); };
  const auto byBriefCases = [&](Budget& part) {
    return searchCases(formula, part, {nesting.splits, /*isBrief=*/true});
  };

  Finding finding = firstToAnswer(budget, {{linearFirst, 200, 0.2},
                                           {byLemmas, 300, 0.5},
                                           {run, 0, 1},
                                           {linearWithLemmas, 1'000, 0.2},
                                           {linear, 3'000, 0.2},
                                           {byBriefCases, 2'000, 0.02}});
  if (finding.isKnown() || nesting.isBrief)
    return finding;
  return firstToAnswer(budget, {{byLemmas, 1'000, 0.2},
                                {solve, 200, 0.2},
                                {ifNonlinear, 0, 0.01},
                                {solve, 2'000, 0.2},
                                {byCases, 20'000, 0.05},
                                {solveWhole, 2'000, 0.2},
                                {enumerate, 0, 1},
                                {linear, 30'000, 0.2},
                                {solve, 20'000, 0.1},
                                {asIntegers, 0, 0.12},
                                {byCases, 200'000, 0.4},
                                {solve, Budget::unlimited, 1}});
}

Finding ModelFinder::searchCases(Term formula, Budget& budget, Nesting nesting) {
  const std::vector<Term> cases =
      nesting.splits < maxSplits ? splitIntoCases(formula) : std::vector<Term>();
  if (cases.empty())
    return {};
  Stage dearest = Stage::Abstract;
  for (Term part : cases) {
    Finding finding = search(simplify_(part), budget, {nesting.splits + 1, nesting.isBrief});
    if (finding.satisfiable != Satisfiable::No)
      return finding;
    dearest = std::max(dearest, finding.stage);
  }
  return {{Satisfiable::No, {}}, dearest};
}

} // namespace assay
