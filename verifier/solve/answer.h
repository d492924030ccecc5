#pragma once

#include "encoders/term/model.h"

namespace assay {

/// Whether a one-bit term can be true.
enum class Satisfiable : std::uint8_t { Yes, No, Unknown };

struct Answer {
  Satisfiable satisfiable = Satisfiable::Unknown;
  Model model; ///< With Yes: makes the formula true.
};

} // namespace assay
