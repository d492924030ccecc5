#pragma once

#include "encoders/semantics/value.h"

namespace assay {

/// A lane whose users see two uninterpreted functions in place of its terms, so that a use copies
/// three terms and not all that went into it. The functions list the values that the lane can take.
/// An obligation with stand-ins means nothing until they are unfolded (verifier/refine/cuts).
struct StandIn {
  /// The arguments of both functions.
  enum Argument : std::uint8_t {
    Index,  ///< A read, which stands for all reads in the meaning; zero gives their defaults.
    IsHeld, ///< Whether operations on undef keep their fixed choices, and do not choose anew.
    Marker, ///< A fixed choice of the source if the meaning has one, so that its role shows.
  };

  std::string name;
  Type type;
  Lane lane; ///< Its poison is false if the meaning's is.
  Lane meaning;
};

} // namespace assay
