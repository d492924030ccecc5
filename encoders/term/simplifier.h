#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// Rewrites terms of one Graph to equivalent ones in a canonical form, so that equal values tend to
/// be one node. It remembers its results: keep one for the life of the graph.
class Simplifier {
public:
  Simplifier() = default;
  /// One that is off gives each term back as it is.
  explicit Simplifier(bool isOn) : isOn_(isOn) {}

  Term operator()(Term term);

private:
  Term resultOf(Term term) const;
  void record(Term term, Term result);
  /// A term that `term` equals and that is a step nearer to its result, or `term` at the end.
  Term step(Term term);

  bool isOn_ = true;
  std::vector<Term> results_; ///< By id; null where not yet known.
  std::uint64_t fuel_ = 0;    ///< How many more rules may fire in this call.
};

} // namespace assay
