#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

/// Moves a result's attachments to the directories of `--reproducer` and `--dump-smt`, and notes
/// the paths in it. Throws InputError.
void saveAttachments(const Invocation& invocation, Result& result);

} // namespace assay
