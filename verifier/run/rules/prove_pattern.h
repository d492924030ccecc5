#pragma once

#include "verifier/run/task.h"

namespace assay {

/// The result for one of a task's patterns, without a verdict.
Result blankResult(const Task& task, size_t index);

/// Decides one of a task's patterns at each typing, small widths first, inside a worker.
Result provePattern(const Task& task, size_t index);

/// Inside a worker. The result holds the advice, and a reason that continues that of a refutation.
Result adviseOnPattern(const patterns::Pattern& pattern, Verdict verdict,
                       const CheckOptions& options);

} // namespace assay
