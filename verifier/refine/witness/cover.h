#pragma once

#include "verifier/refine/model_finder.h"
#include "verifier/refine/witness/candidates.h"

#include <optional>

namespace assay {

/// A growing set of witnesses for the source's choices in one condition. It covers the inputs and
/// target choices for which one of them makes the condition true.
class Cover {
public:
  Cover(Term condition, Candidates& candidates, ModelFinder& finder, Simplifier& simplify);

  /// True outside the cover. It mentions no source choice.
  Term uncovered() const;

  /// Keeps the current witness, whatever later models suggest.
  void settle();

  /// Tries to cover a model too. No means that no choices explain it, given the fixed choices that
  /// the cover is committed to.
  Satisfiable extend(const Model& model, Deadline deadline);

  /// Whether fixed choices of the source must be made before reads of the target. Then all the
  /// witnesses of one cover agree on the fixed choices.
  bool isOrdered() const { return ordered_; }

  /// Starts afresh, with fixed choices that explain all of these runs. `values` has some.
  void restart(const Runs& runs, const Model& values, Deadline deadline);

private:
  enum class Breadth : std::uint8_t { Copies, All };

  bool isCommitted(Term choice) const;
  std::vector<std::vector<Term>> optionsFor(Breadth breadth);
  std::optional<Witness> witnessFor(llvm::ArrayRef<Model> models, Breadth breadth,
                                    Deadline deadline);
  bool addCopies(const Model& model, Deadline deadline);
  bool select(Breadth breadth, Deadline deadline);
  bool select(Deadline deadline);
  Satisfiable solveForValues(const Model& model, Deadline deadline);

  Term condition_;
  std::vector<Term> choices_;
  Candidates& candidates_;
  ModelFinder& finder_;
  Simplifier& simplify_;
  bool ordered_;
  Witness first_;
  std::vector<Options> options_;

  Term outsideSettled_;
  bool hasSettled_ = false;
  unsigned copiesAdded_ = 0;
  Witness current_;
  std::vector<Model> models_; ///< Those that `current_` was picked for.
};

} // namespace assay
