#pragma once

#include "verifier/input/program.h"

namespace assay {

/// What a transformation, here or in another program, makes of a program that came from `source`.
/// Throws as Program::transformed does.
std::unique_ptr<Program> transform(const Program& program, const Source& source,
                                   const Transformation& transformation);

/// The program after each pass of a pipeline; a pass that leaves the function alone may be missing.
/// It ends early if a pass fails.
std::vector<PassOutput> tracePasses(const Program& program, const Source& source,
                                    const Transformation& transformation, size_t function);

} // namespace assay
