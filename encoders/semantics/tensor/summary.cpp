/// One step is encoded with variables for its index and for the value so far. What does not depend
/// on those is lifted out as parameters, and what remains is the step's form. A fold is a function
/// of its parameters, its sizes, its initial value and its choices, so each form gets an
/// uninterpreted function of these, and two folds of one form are equal where these are.

#include "encoders/semantics/tensor/summary.h"

#include "encoders/semantics/tensor/compute.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVectorExtras.h>

namespace assay {
namespace {

enum class Slot : std::uint8_t { Bound, Choice, Parameter };

/// Replaces terms by the variables that stand in for them in every form.
class Placeholders {
public:
  explicit Placeholders(SharedTensorSymbols& shared) : shared_(shared) {}

  Term next(Slot slot, Term like) {
    const auto kind = static_cast<std::uint64_t>(slot);
    Term& variable = shared_.placeholders[{kind, counts_[kind]++, like.width()}];
    if (!variable)
      variable = like.graph().variable("placeholder", like.width());
    return variable;
  }

private:
  SharedTensorSymbols& shared_;
  std::array<std::uint64_t, 3> counts_{};
};

struct Domain {
  Index index;
  std::vector<Term> variables;
  Shape sizes;
};

/// Static axes are counted as one, so that a form does not depend on how its loops are nested.
Domain domainOf(TensorRun& run, ShapeRef steps) {
  Domain domain;
  domain.sizes = staticCount(steps) ? Shape{run.radix().count(steps)} : Shape(steps);
  domain.variables = indexVariables(domain.sizes, "step", Role::Input);
  domain.index = indexFrom(domain.variables);
  if (staticCount(steps))
    domain.index = run.radix().split(domain.index.front(), steps);
  std::erase_if(domain.variables, [](Term term) { return term.isConstant(); });
  llvm::erase(domain.sizes, indexConstant(run.graph(), 1));
  return domain;
}

/// Makes `roots` a form, given the placeholders in them that vary, and returns the parameters.
std::vector<Term> liftParameters(std::vector<Term>& roots, llvm::DenseSet<Term> varying,
                                 Placeholders& placeholders) {
  std::vector<Term> parameters;
  llvm::DenseMap<Term, Term> forms;
  const auto formOf = [&](Term term) {
    Term& form = forms[term];
    if (!form)
      form = term.isConstant() || varying.contains(term)
                 ? term
                 : placeholders.next(Slot::Parameter, parameters.emplace_back(term));
    return form;
  };
  for (Term term : subterms(roots)) {
    if (llvm::none_of(term.operands(), [&](Term operand) { return varying.contains(operand); }))
      continue;
    varying.insert(term);
    llvm::SmallVector<Term> operands = llvm::map_to_vector(term.operands(), formOf);
    if (isCommutative(term.op()) && operands[0].id() > operands[1].id())
      std::swap(operands[0], operands[1]);
    forms[term] = term.graph().withOperands(term, operands);
  }
  for (Term& root : roots)
    root = formOf(root);
  return parameters;
}

/// One choice that stands for all those which the steps make. For NaN bits none is needed: the
/// function is any function, so it covers the target's choice, and the source can make the same.
std::optional<Term> chooseForSteps(TensorRun& run, llvm::ArrayRef<Term> choices,
                                   const std::vector<std::uint64_t>& form) {
  for (Term choice : choices)
    if (run.choices().isClaimed(choice))
      run.choices().loosen(choice);
  if (!llvm::all_of(choices, choosesNanBits))
    return run.execution().choose("steps", indexBits, {});
  if (!choices.empty() && run.execution().side() == Side::Target &&
      !run.shared().formsWithNans.insert(form).second)
    run.shared().assumptions.insert("equal long reductions give NaNs of equal sign and payload");
  return std::nullopt;
}

} // namespace

Value summarise(TensorRun& run, const Value& initial, ShapeRef steps, FoldStep step) {
  Graph& graph = run.graph();
  SharedTensorSymbols& shared = run.shared();
  run.execution().approximate(Approximation::Kind::Opaque, "a long reduction is summarised");
  const std::uint32_t firstId = graph.size();
  const Domain domain = domainOf(run, steps);
  const Value sofar = anyValue(graph, initial.type);
  std::vector<Term> form = termsOf(step(domain.index, sofar));

  std::vector<Term> choices = variablesOf(form, Role::SourceFixed | Role::TargetFixed);
  std::erase_if(choices, [&](Term choice) { return choice.id() < firstId; });
  Placeholders placeholders(shared);
  Substitution rename;
  llvm::DenseSet<Term> varying;
  std::vector<std::uint64_t> key{1, domain.sizes.size()};
  for (const auto& [slot, variables] : {std::pair{Slot::Bound, domain.variables},
                                        {Slot::Bound, termsOf(sofar)},
                                        {Slot::Choice, choices}})
    for (Term variable : variables) {
      const Term placeholder = placeholders.next(slot, variable);
      rename.set(variable, placeholder);
      varying.insert(placeholder);
      key.push_back(placeholder.id());
    }
  for (Term& term : form)
    term = shared.simplify(rename(term));

  std::vector<Term> arguments = liftParameters(form, std::move(varying), placeholders);
  llvm::append_range(arguments, domain.sizes);
  llvm::append_range(arguments, termsOf(initial));
  for (Term term : form)
    key.push_back(term.id());
  if (const std::optional<Term> choice = chooseForSteps(run, choices, key))
    key.push_back(arguments.emplace_back(*choice).width());

  const auto output = [&](unsigned width) {
    key.push_back(width);
    return graph.apply(
        shared.functions.try_emplace(key, graph.function("reduction", width)).first->second,
        arguments);
  };
  Value result{initial.type, {}};
  for (Lane lane : initial.lanes)
    result.lanes.push_back({output(lane.bits.width()), output(1)});
  return result;
}

} // namespace assay
