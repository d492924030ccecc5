#pragma once

#include "verifier/run/task.h"

namespace assay {

/// Runs the task's pipeline again, and checks what each pass does to one function until a pass is
/// refuted. The passes share one timeout. Call it inside a worker.
std::optional<Culprit> findCulprit(const Task& task, const Program& source, size_t function);

} // namespace assay
