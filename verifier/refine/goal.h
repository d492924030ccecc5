#pragma once

#include "encoders/term/model.h"
#include "verifier/refine/stage.h"

#include <vector>

namespace assay {

/// A part of an obligation that can be decided alone, in simplified terms: whenever `given` holds,
/// the source's choices can make `excuse` true, or can make `claim` true.
struct Goal {
  Term given;
  Term excuse; ///< The source's UB. It mentions no choice of the target.
  Term claim;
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
