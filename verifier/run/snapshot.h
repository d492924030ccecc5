#pragma once

#include "verifier/run/task.h"

namespace assay {

/// A task whose files have been read, so that saving them changes nothing any more.
struct Snapshot {
  Task task;
  std::string version; ///< A digest of the files' bytes.
  size_t bytes = 0;
};

/// Throws InputError.
Snapshot snapshotOf(const Task& task);

} // namespace assay
