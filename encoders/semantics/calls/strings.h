#pragma once

/// Library functions that read bytes until something ends the search.

#include "encoders/semantics/calls/activation.h"

namespace assay {

struct StringCall {
  Activation& activation;
  std::string name;
  Type type; ///< Of the result.
};

/// `limit` is null for `strlen`.
Value stringLength(const StringCall& call, Pointer text, Term limit);

enum class Comparing : std::uint8_t {
  Order,    ///< `memcmp`
  Equality, ///< `bcmp`
  Strings,  ///< `strcmp` and `strncmp`
};

/// `limit` is null for `strcmp`. Of a result that is not zero, at most the sign is specified.
Value compareBytes(const StringCall& call, Comparing how, Pointer left, Pointer right, Term limit);

} // namespace assay
