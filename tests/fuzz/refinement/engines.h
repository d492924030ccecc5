#pragma once

#include "encoders/semantics/techniques.h"
#include "verifier/refine/decide.h"

#include <array>
#include <string_view>

namespace assay::fuzz {

/// One choice of the engine's parts.
struct Engine {
  std::string_view name;
  Techniques techniques;
  /// By theme: it gets one failing pair in so many, since some are slow. 0 for none.
  std::array<unsigned, 3> periods;
  decltype(&assay::decide) decide = assay::decide;
  bool needsLoop = false;
};

/// The first is what the program uses.
llvm::ArrayRef<Engine> allEngines();

} // namespace assay::fuzz
