#pragma once

#include "verifier/input/program.h"

namespace assay {

/// Pipes a program through the transformation's command. Throws InputError if the command fails
/// even on an empty module, and InvalidOutput if it fails on this one or prints invalid IR.
std::unique_ptr<Program> runExternalOptimiser(const Program& program, const Source& source,
                                              const Transformation& transformation);

} // namespace assay
