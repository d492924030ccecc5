#pragma once

#include "verifier/refine/counterexample/replay.h"

namespace assay {

/// Makes a counterexample that replays easier to read: fewer runs, defined inputs before poison
/// before undef, and small numbers. The result replays too.
Runs shrink(Runs runs, llvm::ArrayRef<Input> inputs, Replay& replay, Deadline deadline);

} // namespace assay
