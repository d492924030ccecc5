#pragma once

#include "verifier/report/report.h"

namespace assay {

/// "FILE @NAME", or a rule's name.
std::string titleOf(const Result& result);

/// The verdict and its reason.
std::string verdictOf(const Result& result, bool inColour = false);

/// One line: the title, the verdict and its reason.
std::string headline(const Result& result, bool inColour = false);

/// The indented lines on what a gate expected of a failure, and on the run of a lit test.
std::string expectation(const Result& result);

/// The indented lines below the headline: assumptions, scope, instance and counterexample.
std::string details(const Result& result);

/// The closing line, such as "3 proved (1 unchanged), 1 refuted".
std::string summary(std::span<const Result> results);

/// The sentences that close a run: the summary, and for a gate how its cases and baseline fared.
std::vector<std::string> conclusions(const Report& report);

/// A word or two for the exit status, such as "passed".
std::string_view outcomeOf(const Report& report);

/// "FILE:LINE".
std::string placeOf(const Skip& skip);

} // namespace assay
