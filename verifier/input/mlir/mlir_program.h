#pragma once

#include "verifier/input/program.h"

namespace assay {

std::unique_ptr<Program> loadMlirProgram(const Source& source, const MlirExtensions& extensions);

} // namespace assay
