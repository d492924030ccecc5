#pragma once

#include "verifier/run/task.h"

namespace assay {

/// The files that show a refutation without the original input: the two functions, the commands,
/// and if it can be done, a program for each side. Call it inside a worker.
std::vector<Attachment> reproducerOf(const Task& task, const Result& result, const Program& source,
                                     size_t before, const Program& target, size_t after);

/// The same for a pass or rule that is broken: its input, and the command.
std::vector<Attachment> reproducerOf(const Task& task, const Result& result);

} // namespace assay
