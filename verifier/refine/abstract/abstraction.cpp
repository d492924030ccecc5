// Each hard operation becomes an application of an uninterpreted function. That formula has every
// model of the true one, so No is final; and a model of it is often a model of the true one too.
// If not, some operation has a wrong value in it. Such an operation first gets its lemmas, and only
// when it is wrong in spite of them its circuit, the cheapest kind first.

#include "verifier/refine/abstract/abstraction.h"

#include "encoders/term/build.h"
#include "encoders/term/rebuild.h"
#include "verifier/refine/abstract/lemmas.h"
#include "verifier/solve/float/lower_float.h"

namespace assay {
namespace {

/// Lemmas mention new operations, whose lemmas mention more. From this generation on they get none.
/// Divisions have one more, as a signed one spends it on becoming unsigned.
constexpr unsigned silentGeneration = 2;

bool isDivision(Op op) {
  return op == Op::UDiv || op == Op::SDiv || op == Op::URem || op == Op::SRem;
}

/// Multiplying by a constant with few runs of ones takes a few adders.
bool isSparseConstant(Term term) {
  return term.isConstant() && (term.value() ^ term.value().shl(1)).popcount() <= 6;
}

/// Ranks circuits by how much they are likely to slow the solver down.
unsigned costOf(Term term) {
  switch (term.op()) {
  case Op::FSqrt:
  case Op::FRem:
  case Op::FMulAdd: return 4;
  case Op::FAdd: return 2;
  default: break;
  }
  if (term.operands().size() == 1)
    return 1;
  return term[0].isConstant() || term[1].isConstant() ? 2 : 3;
}

} // namespace

bool isHardOperation(Term term) {
  if (isFloatOp(term.op()))
    return true;
  constexpr unsigned widestEasy = 4;
  if (term.is(Op::Mul) || term.is(Op::UMulOverflow) || term.is(Op::SMulOverflow))
    return term[0].width() > widestEasy && llvm::none_of(term.operands(), isSparseConstant);
  return isDivision(term.op()) && term.width() > widestEasy;
}

Abstraction::Abstraction(Term formula, Deadline deadline) : formula_(formula), solver_(deadline) {
  solver_.add(abstract(formula, 0));
  for (const Operation& operation : operations_)
    if (isDivision(operation.precise.op()))
      widestDivision_ = std::max(widestDivision_, operation.precise.width());
}

Term Abstraction::abstract(Term term, unsigned generation) {
  return rebuildMentioning(
      term, Role::Any, abstracted_, [&](Term original, llvm::ArrayRef<Term> operands) {
        const Term part = original.graph().withOperands(original, operands);
        return isHardOperation(part) ? standIn(original, part, generation) : part;
      });
}

Term Abstraction::standIn(Term original, Term precise, unsigned generation) {
  Graph& graph = precise.graph();
  const auto [function, isNew] = functions_.try_emplace(
      {precise.op(), precise.parameter(), precise.width(), precise[0].width()});
  if (isNew)
    function->second = graph.function("abstract", precise.width());
  const Term application = graph.apply(function->second, precise.operands());
  if (applications_.insert(application).second)
    operations_.push_back({original, precise, application, generation});
  return application;
}

Answer Abstraction::solve(Budget& budget, Knowledge most) {
  while (true) {
    if (const Satisfiable result = solver_.solve(budget); result != Satisfiable::Yes)
      return {result, {}};
    Model model = solver_.model();
    Evaluator evaluate(model);
    if (evaluate.holds(formula_))
      return {Satisfiable::Yes, std::move(model)};
    if (!refine(evaluate, most) || budget.isSpent())
      return {};
  }
}

/// Rules the model out, and says whether it could.
bool Abstraction::refine(Evaluator& evaluate, Knowledge most) {
  std::map<unsigned, std::vector<std::size_t>> wrongByCost;
  for (auto [index, operation] : llvm::enumerate(operations_)) {
    const bool lacksLemmas =
        operation.known == Knowledge::Nothing &&
        operation.generation < silentGeneration + isDivision(operation.precise.op());
    const bool lacksCircuit = most == Knowledge::Everything &&
                              operation.known == Knowledge::Lemmas && operation.generation == 0;
    if ((lacksLemmas || lacksCircuit) &&
        evaluate(operation.precise) != evaluate(operation.application))
      wrongByCost[lacksLemmas ? 0 : costOf(operation.precise)].push_back(index);
  }
  if (wrongByCost.empty())
    return false;
  for (std::size_t index : wrongByCost.begin()->second) {
    if (operations_[index].known == Knowledge::Nothing)
      addLemmas(index);
    else
      addMeaning(operations_[index], evaluate);
  }
  return true;
}

void Abstraction::addLemmas(std::size_t index) {
  operations_[index].known = Knowledge::Lemmas;
  const Operation operation = operations_[index]; // The list grows below.
  for (Term lemma : lemmasAbout(operation.original, widestDivision_)) {
    solver_.add(abstract(lemma, operation.generation + 1));
    lemmas_.push_back(lemma);
  }
}

/// The circuit; or, where there is none, the value at the model's operands.
void Abstraction::addMeaning(Operation& operation, Evaluator& evaluate) {
  if (canLowerFloat(operation.precise)) {
    operation.known = Knowledge::Everything;
    usedCircuits_ = true;
    solver_.add(eq(operation.application, operation.precise));
    return;
  }
  Graph& graph = formula_.graph();
  Term lemma = eq(operation.application, graph.constant(evaluate(operation.precise)));
  for (Term operand : operation.precise.operands())
    lemma |= ne(operand, graph.constant(evaluate(operand)));
  solver_.add(lemma);
}

} // namespace assay
