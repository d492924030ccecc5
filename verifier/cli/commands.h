#pragma once

#include "verifier/cli/invocation.h"
#include "verifier/input/find_files.h"

namespace assay {

// Each command throws InputError for a mistake that stops it at once.

ExitStatus check(const Invocation& invocation);
ExitStatus apply(const Invocation& invocation);
ExitStatus prove(const Invocation& invocation);
ExitStatus listRules(const Invocation& invocation);
ExitStatus gate(const Invocation& invocation);
ExitStatus merge(const Invocation& invocation);
ExitStatus reduce(const Invocation& invocation);
ExitStatus explore(const Invocation& invocation);

/// The task of checking these files. Throws InputError.
Task taskFor(const CaseSources& files, const CheckOptions& options);

/// Whether it is a file of rules that are not IR.
bool holdsRules(const Source& source);

} // namespace assay
