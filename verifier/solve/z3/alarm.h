#pragma once

#include "verifier/solve/deadline.h"

#include <z3++.h>

#include <thread>

namespace assay {

/// While it lives, interrupts Z3 at a deadline of the thread that made it. Z3's own timeout goes by
/// the wall clock, so on a busy machine it would come early.
class Alarm {
public:
  Alarm(z3::context& context, Deadline deadline);

private:
  std::jthread thread_;
};

} // namespace assay
