/// Terms are simplified bottom-up on an explicit stack. Once a term's operands are done it is
/// rebuilt on them, commutative operands in order, and offered to the rules. What a rule returns is
/// simplified in turn, so a rule needs to make only one step. Each term of the input pays for a
/// fixed number of rule firings, which keeps the work linear whatever the rules do.

#include "encoders/term/simplifier.h"

#include "encoders/term/graph.h"
#include "encoders/term/rewrite.h"
#include "encoders/term/simplify/simplification.h"

#include <llvm/ADT/SmallVector.h>

namespace assay {
namespace {

constexpr std::uint64_t fuelPerCall = 4096;
constexpr std::uint64_t fuelPerTerm = 32;

} // namespace

Term Simplifier::resultOf(Term term) const {
  if (term.operands().empty())
    return term;
  return term.id() < results_.size() ? results_[term.id()] : Term();
}

void Simplifier::record(Term term, Term result) {
  if (term.id() >= results_.size())
    results_.resize(term.graph().size());
  results_[term.id()] = result;
}

Term Simplifier::step(Term term) {
  llvm::SmallVector<Term, 3> operands;
  for (Term operand : term.operands())
    operands.push_back(resultOf(operand));
  if (isCommutative(term.op()) && simplify::comesBefore(operands[1], operands[0]))
    std::swap(operands[0], operands[1]);
  const Term rebuilt = term.graph().withOperands(term, operands);
  if (rebuilt != term || fuel_ == 0)
    return rebuilt;
  for (const simplify::Simplification& rule : simplify::simplificationsOf(term.op())) {
    if (const Term result = rule.apply(term); result && result != term) {
      --fuel_;
      return result;
    }
  }
  return term;
}

Term Simplifier::operator()(Term term) {
  if (!isOn_)
    return term;
  const std::uint32_t inputSize = term.graph().size();
  fuel_ = fuelPerCall;
  return rewriteUntilStable(
      term, [&](Term part) { return resultOf(part); },
      [&](Term part, Term result) { record(part, result); },
      [&](Term part) {
        if (part.id() < inputSize)
          fuel_ += fuelPerTerm;
        return step(part);
      });
}

} // namespace assay
