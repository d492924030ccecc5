#pragma once

#include "verifier/run/task.h"

namespace assay {

/// The options for the second run of `--paranoid`, which trusts as little of the engine as it can.
CheckOptions plainOptions(CheckOptions options);

/// Whether `--paranoid` asks for a second run after this outcome.
bool wantsSecondOpinion(const CheckOptions& options, const Outcome& first);

/// What the two runs come to. A proof stands only if the second run is one too.
Outcome reconcile(Outcome first, Outcome second);

bool isInternalError(const Outcome& outcome);

} // namespace assay
