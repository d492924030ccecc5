#pragma once

namespace assay {

/// How much of the machine a run may use.
struct Resources {
  unsigned workers = 1;
  unsigned megabytes = 4096; ///< For each worker.
};

} // namespace assay
