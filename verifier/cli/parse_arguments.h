#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

/// Applies options, with one dash or two, on top of `invocation`, and replaces its operands.
/// Throws InputError.
Invocation parseArguments(std::vector<std::string> arguments, OptionPlace place,
                          Invocation invocation);

} // namespace assay
