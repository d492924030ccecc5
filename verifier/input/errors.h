#pragma once

#include <stdexcept>

namespace assay {

/// A mistake in the command line or in a file that it names. The message is for the user.
class InputError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// The pass or rule under test left invalid IR. The message continues "the pass ...".
class InvalidOutput : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace assay
