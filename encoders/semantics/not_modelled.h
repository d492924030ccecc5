#pragma once

#include <stdexcept>

namespace assay {

/// Thrown by an encoder that meets something whose meaning it does not know. The message names it,
/// as in "instruction `load`", and the verdict is `unknown`. It is an exception so that no encoder
/// can carry on past it by mistake.
class NotModelled : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace assay
