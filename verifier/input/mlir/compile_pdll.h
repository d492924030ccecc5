#pragma once

#include "verifier/input/source.h"

namespace assay {

/// The PDL that a file of PDLL stands for. Throws InputError.
std::string compilePdll(const Source& source);

} // namespace assay
