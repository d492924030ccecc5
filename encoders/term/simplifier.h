#pragma once

#include "encoders/term/term.h"

#include <vector>

namespace assay {

/// Rewrites terms of one Graph to equivalent ones in a canonical form, so that equal values tend to
/// be one node. It remembers its results: keep one for the life of the graph.
class Simplifier {
public:
  Term operator()(Term term);

private:
  std::vector<Term> results_; ///< By id; null where not yet known.
};

} // namespace assay
