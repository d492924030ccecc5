#pragma once

#include "encoders/semantics/behaviour.h"
#include "encoders/semantics/encoding_options.h"

#include <exception>

namespace assay {

/// Tells the engine that these programs need a bound. It then asks again with growing ones.
struct NeedsBound : std::exception {};

/// How far to follow a loop, or how large to let a dynamic size be; Execution::cutOff takes the
/// rest. Ask only where it matters: programs that never ask are decided in one attempt.
inline unsigned boundOf(const EncodingOptions& options, Side side) {
  const unsigned bound = side == Side::Source ? options.sourceUnroll : options.targetUnroll;
  if (bound == 0)
    throw NeedsBound();
  return bound;
}

} // namespace assay
