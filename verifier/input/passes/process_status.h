#pragma once

#include <sys/types.h>

namespace assay {

struct ProcessStatus {
  bool isRunnable = false; ///< It has a processor, or waits for nothing else.
  pid_t parent = 0;
};

/// What the kernel says of a process, or the defaults if it says nothing.
ProcessStatus statusOfProcess(pid_t process);

} // namespace assay
