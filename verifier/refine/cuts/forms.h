#pragma once

#include "encoders/term/simplifier.h"
#include "verifier/refine/cuts/cut_table.h"

namespace assay {

/// A lane with standard names for its choices. Lanes of one form can take the same values.
struct Form {
  Lane lane;
  bool hasFixedChoices = false; ///< Then two values of one form need not agree within a run.
};

/// Finds the forms of unfolded lanes.
class Forms {
public:
  Forms(const CutTable& table, Simplifier& simplify) : table_(table), simplify_(simplify) {}

  /// Renames the reads, and the fixed choices for which `isOwn` holds.
  Form of(Lane lane, llvm::function_ref<bool(Term)> isOwn);

private:
  /// What a choice is a choice of, its width, and whether it is fixed.
  using Kind = std::tuple<const void*, unsigned, unsigned>;

  const CutTable& table_;
  Simplifier& simplify_;
  llvm::DenseMap<Kind, std::vector<Term>> names_;
};

} // namespace assay
