#pragma once

#include "verifier/report/result.h"

namespace assay {

/// "FILE @NAME", or a rule's name.
std::string titleOf(const Result& result);

/// One line: the title, the verdict and its reason.
std::string headline(const Result& result);

/// The indented lines below the headline: assumptions, scope, instance and counterexample.
std::string details(const Result& result);

/// The closing line, such as "3 proved (1 unchanged), 1 refuted".
std::string summary(std::span<const Result> results);

} // namespace assay
