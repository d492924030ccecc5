/// Passes invert branches, merge blocks and turn branches into selects. The two sides then say in
/// different words when a block is reached and what a join gives, and nothing after that is shared.
/// A SAT solver would have to find each of these equalities again, bit by bit. But the conditions
/// of a program have small decision diagrams, whose variables are the comparisons in them, and
/// equal diagrams show equal terms at once. Where a diagram would be large, its term is an atom.

#include "verifier/refine/conditions/condition_merger.h"

#include "encoders/term/build.h"
#include "encoders/term/graph.h"
#include "encoders/term/traverse.h"

namespace assay {

Term ConditionMerger::operator()(Term term) {
  visitBottomUp(
      term, [&](Term part) { return merged_.contains(part); },
      [&](Term part) {
        const Term result = merge(part);
        merged_[part] = result;
      });
  return merged_.at(term);
}

Term ConditionMerger::merge(Term term) {
  llvm::SmallVector<Term, 3> operands;
  for (Term operand : term.operands())
    operands.push_back(merged_.at(operand));
  Term rebuilt = term.operands().empty() ? term : term.graph().withOperands(term, operands);
  if (rebuilt.isConstant())
    return rebuilt;
  if (const std::optional<Diagram> diagram = diagramAbove(rebuilt)) {
    if (*diagram == Diagrams::no || *diagram == Diagrams::yes)
      return term.graph().boolean(*diagram == Diagrams::yes);
    diagramOf_.try_emplace(rebuilt, *diagram);
    return termOf_.try_emplace(*diagram, rebuilt).first->second;
  }
  if (rebuilt != term)
    rebuilt = simplify_(rebuilt);
  return rebuilt.width() == 1 && !rebuilt.isConstant() ? termOf_.at(diagramOf(rebuilt)) : rebuilt;
}

std::optional<ConditionMerger::Diagram> ConditionMerger::diagramAbove(Term term) {
  constexpr Diagram no = Diagrams::no;
  constexpr Diagram yes = Diagrams::yes;
  // The simplifier's forms of a select between zero and one, or all ones.
  if (const bool isSigned = term.is(Op::SignExtend);
      isSigned ? term[0].width() == 1
               : term.is(Op::Concat) && term[0].isZero() && term[1].width() == 1) {
    const Diagram condition = diagramOf(term.operands().back());
    const Diagram ifTrue = diagramOf(isSigned ? allOnesLike(term) : constantLike(term, 1));
    return diagrams_.choose(condition, ifTrue, diagramOf(zeroLike(term)));
  }
  if (term.operands().empty() || term[0].width() != 1 || (term.width() != 1 && !term.is(Op::Ite)))
    return std::nullopt;
  const Diagram first = diagramOf(term[0]);
  switch (term.op()) {
  case Op::Not: return diagrams_.choose(first, no, yes);
  case Op::And: return diagrams_.choose(first, diagramOf(term[1]), no);
  case Op::Or: return diagrams_.choose(first, yes, diagramOf(term[1]));
  case Op::Ite: {
    const Diagram ifTrue = diagramOf(term[1]);
    return diagrams_.choose(first, ifTrue, diagramOf(term[2]));
  }
  case Op::Xor:
  case Op::Eq: {
    const Diagram second = diagramOf(term[1]);
    const std::optional<Diagram> negated = diagrams_.choose(second, no, yes);
    if (!negated)
      return std::nullopt;
    return term.is(Op::Eq) ? diagrams_.choose(first, second, *negated)
                           : diagrams_.choose(first, *negated, second);
  }
  default: return std::nullopt;
  }
}

ConditionMerger::Diagram ConditionMerger::diagramOf(Term term) {
  if (term.width() == 1 && term.isConstant())
    return term.isZero() ? Diagrams::no : Diagrams::yes;
  if (const auto known = diagramOf_.find(term); known != diagramOf_.end())
    return known->second;
  const Diagram diagram = term.width() == 1 ? newAtom(term) : diagrams_.newLeaf();
  termOf_.try_emplace(diagram, term);
  return diagramOf_[term] = diagram;
}

/// The cases of a switch exclude each other, so that their order does not matter.
ConditionMerger::Diagram ConditionMerger::newAtom(Term term) {
  const Diagram variable = diagrams_.newVariable();
  if (!term.is(Op::Eq) || !term[1].isConstant())
    return variable;
  Diagram& isNoCase = isNoCase_.try_emplace(term[0], Diagrams::yes).first->second;
  const Diagram atom = diagrams_.choose(variable, isNoCase, Diagrams::no).value_or(variable);
  isNoCase = diagrams_.choose(variable, Diagrams::no, isNoCase).value_or(isNoCase);
  return atom;
}

void ConditionMerger::ruleOut(Term condition) {
  const Diagram diagram = diagramOf(condition);
  ruledOut_.emplace_back(diagram, diagrams_.supportOf(diagram));
}

/// Only conditions without further variables are taken away, which keeps the diagram small.
bool ConditionMerger::isRuledOut(Term condition) {
  Diagram rest = diagramOf(condition);
  const llvm::BitVector support = diagrams_.supportOf(rest);
  for (const auto& [other, needed] : ruledOut_)
    if (rest != Diagrams::no && !needed.test(support))
      rest = diagrams_.choose(other, Diagrams::no, rest).value_or(rest);
  return rest == Diagrams::no;
}

} // namespace assay
