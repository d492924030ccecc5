#pragma once

#include "verifier/report/result.h"

namespace assay {

/// The inputs, and the two sides with each line's value. Empty without a counterexample.
std::string counterexampleHtml(const Result& result);

} // namespace assay
