#pragma once

#include <cstdint>

namespace assay::fuzz {

/// What a pair is meant to put to the test.
enum class Theme : std::uint8_t {
  Mixed,   ///< Anything.
  Numbers, ///< Arithmetic and conditions, with no choices and nothing from outside.
  Choices, ///< Which results share a freeze or an undef.
};

} // namespace assay::fuzz
