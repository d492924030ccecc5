#pragma once

#include "encoders/semantics/techniques.h"
#include "encoders/term/simplifier.h"
#include "verifier/refine/stage.h"
#include "verifier/solve/answer.h"
#include "verifier/solve/budget.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

struct Finding : Answer {
  Stage stage = Stage::Identity; ///< The stage that answered.
};

/// Decides quantifier-free formulas over one Graph, in which every symbol is free whatever its
/// role: by simplifying, by running, by abstracting and at last by solving.
class ModelFinder {
public:
  explicit ModelFinder(Simplifier& simplify, Finder finder = Finder::All)
      : simplify_(simplify), finder_(finder) {}

  Finding find(Term formula, Deadline deadline);

  /// Only the stages that take microseconds, simplifying and running; so it often says Unknown.
  Finding findQuickly(Term formula, const Deadline& deadline);

private:
  /// Where a formula stands among the cases of another.
  struct Nesting {
    unsigned splits;
    bool isBrief; ///< Only the techniques that take about a millisecond are tried.
  };

  Finding search(Term formula, Budget& budget, Nesting nesting = {});
  Finding searchTables(Term formula, Budget& budget);
  Finding searchCases(Term formula, Budget& budget, Nesting nesting);
  Finding conclude(Term formula, Finding finding);

  Simplifier& simplify_;
  Finder finder_;
  llvm::DenseSet<Term> unsatisfiable_; ///< Simplified.
};

} // namespace assay
