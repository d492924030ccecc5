#pragma once

#include "verifier/cli/invocation.h"
#include "verifier/search/trial.h"

namespace assay {

/// A fault as the text of a gate case that is to be saved in `directory`.
std::string caseFor(const Fault& fault, const Invocation& invocation, const std::string& directory);

} // namespace assay
