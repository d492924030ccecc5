#pragma once

#include "encoders/term/simplifier.h"
#include "verifier/refine/cuts/partners.h"
#include "verifier/refine/cuts/reach.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Decides the small obligations of a proof by cuts.
class Steps {
public:
  enum class Result : std::uint8_t { Holds, Fails, Timeout };

  Steps(const CutTable& table, Simplifier& simplify, Techniques techniques)
      : table_(table), simplify_(simplify), techniques_(techniques) {}

  /// Whether the guess may take the place of a value of the source.
  Result replaces(Cut& source, Partners::Guess guess, Reach reach, Deadline deadline);

  /// Whether the obligation holds with the replacements so far. Throws CannotUnfold after `limit`
  /// terms.
  Result completes(const Obligation& obligation, Reach reach, std::size_t limit, Deadline deadline);

private:
  Result decide(Obligation& obligation, Reach reach, Deadline deadline);

  const CutTable& table_;
  Simplifier& simplify_;
  Techniques techniques_;
};

} // namespace assay
