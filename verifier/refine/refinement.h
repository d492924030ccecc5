#pragma once

#include "verifier/refine/model_finder.h"
#include "verifier/refine/outcome.h"
#include "verifier/refine/split.h"

namespace assay {

/// Runs the stages on one obligation.
class Refinement {
public:
  Refinement(const Obligation& obligation, Simplifier& simplify, Techniques techniques,
             Deadline deadline);

  /// Gives `refuted`, `unknown`, or `proved` for the terms as they are, whatever they approximate.
  Outcome decide();
  bool ranOutOfTime() const { return undecided_; }

  /// Whether the source is always UB or poison, as far as a short search shows.
  bool isVacuous();

private:
  std::optional<Outcome> decideInPieces(const Claims& all);
  std::optional<Outcome> decidePieces(std::vector<Piece> pieces, Effort effort, Deadline deadline);
  Decision decidePiece(const Piece& piece, Effort effort, Deadline deadline);
  Outcome refute(const Piece& piece, const Decision& decision);

  const Obligation& obligation_;
  Simplifier& simplify_;
  Techniques techniques_;
  Deadline deadline_;
  Deadline overtime_;
  std::vector<Claim> claims_;
  Splitter splitter_;
  ModelFinder finder_;
  Stage stage_ = Stage::Identity;
  bool undecided_ = false;
};

} // namespace assay
