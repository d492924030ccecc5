#pragma once

#include "encoders/term/simplifier.h"
#include "verifier/refine/conditions/diagrams.h"

namespace assay {

/// Makes one term of those that differ only in how their conditions and selects are arranged.
class ConditionMerger {
public:
  explicit ConditionMerger(Simplifier& simplify) : simplify_(simplify) {}

  /// An equal term. The first term that it is given for some function stands for all later ones.
  Term operator()(Term term);

  /// Notes a condition, from `operator()`, for `isRuledOut`.
  void ruleOut(Term condition);
  /// Whether a condition, from `operator()`, plainly holds only if one of those does.
  bool isRuledOut(Term condition);

private:
  using Diagram = Diagrams::Diagram;

  Term merge(Term term);
  /// Empty for an atom.
  std::optional<Diagram> diagramAbove(Term term);
  Diagram diagramOf(Term term);
  Diagram newAtom(Term term);

  Simplifier& simplify_;
  Diagrams diagrams_;
  llvm::DenseMap<Term, Term> merged_;
  llvm::DenseMap<Term, Diagram> diagramOf_;
  llvm::DenseMap<Diagram, Term> termOf_;
  /// For a term that is compared with constants: that it is none of them so far.
  llvm::DenseMap<Term, Diagram> isNoCase_;
  std::vector<std::pair<Diagram, llvm::BitVector>> ruledOut_;
};

} // namespace assay
