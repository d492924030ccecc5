#pragma once

#include "encoders/semantics/obligation.h"
#include "encoders/term/graph.h"
#include "encoders/term/simplifier.h"
#include "verifier/refine/outcome.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// One encoding of a pair. It gives only the verdicts that its approximations allow.
class Attempt {
public:
  /// Throws what the encoder throws.
  Attempt(const ObligationEncoder& encode, const EncodingOptions& options)
      : options_(options), obligation_(encode(graph_, options)) {}

  const Obligation& obligation() const { return obligation_; }

  Outcome decide(Deadline deadline);
  /// As `decide`, but a long pair is also encoded again, for a proof by cuts.
  Outcome decideWithCuts(const ObligationEncoder& encode, Deadline deadline);

  /// Gives a proof that was found elsewhere its reason, if the source is always UB or poison.
  Outcome withVacuityStated(Outcome proof, Deadline deadline);

  /// Whether deciding again, with more time, could give another outcome.
  bool isOpen() const { return isOpen_; }

private:
  EncodingOptions options_;
  Graph graph_;
  Simplifier simplify_{options_.techniques.simplify};
  Obligation obligation_;
  bool isOpen_ = true;
};

} // namespace assay
