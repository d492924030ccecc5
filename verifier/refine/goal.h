#pragma once

#include "encoders/term/model.h"
#include "verifier/refine/stage.h"

#include <vector>

namespace assay {

/// A float that the outside sees, on both sides.
struct SeenFloat {
  Term source;
  Term targetNan; ///< The sign and the fraction of the target's.
};

/// A part of an obligation that can be decided alone, in simplified terms: the source's choices can
/// make `excuse` true, or can make `claim` true.
struct Goal {
  Term excuse; ///< The source is UB, or the precondition fails. It mentions no read of the target.
  Term claim;

  // These only guide the search for witnesses.
  std::vector<Term> targetTerms = {};
  std::vector<SeenFloat> floats = {};
  std::vector<Term> undefFlags = {}; ///< Of the inputs that may be undef here.
};

/// Runs of the target on the same inputs and fixed choices, which differ only in their reads. More
/// than one is needed where each fixed choice of the source can match some run, but none all.
using Runs = std::vector<Model>;

struct Decision {
  enum class Kind : std::uint8_t { Holds, Fails, Unknown };
  Kind kind = Kind::Unknown;
  Stage stage = Stage::Identity;
  Runs runs; ///< With Fails: runs that the source cannot match.
};

/// How hard to try. A quick attempt calls no solver on the whole goal.
enum class Effort : std::uint8_t { Quick, Full };

} // namespace assay
