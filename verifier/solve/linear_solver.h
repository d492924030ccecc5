#pragma once

#include "verifier/solve/answer.h"
#include "verifier/solve/budget.h"

#include <memory>

namespace assay {

/// Whether the term's own operation is stated exactly.
bool hasLinearReading(Term term);

/// Decides a formula as linear constraints on integers, at a cost that does not grow with the width
/// of its words. That suits sums, comparisons and constant factors. Other operations are only
/// approximated, and may leave it at Unknown.
class LinearSolver {
public:
  explicit LinearSolver(Term formula);
  ~LinearSolver();

  /// After Unknown, another call goes on from where this one stopped, if that can help.
  Answer solve(Budget& budget);

private:
  struct Problem;

  Term formula_;
  std::unique_ptr<Problem> problem_;
  bool hasGivenUp_ = false;
};

} // namespace assay
