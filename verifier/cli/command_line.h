#pragma once

#include "verifier/report/result.h"

namespace assay {

/// The whole program, given the arguments after its name.
ExitStatus runCommandLine(const std::vector<std::string>& arguments);

} // namespace assay
