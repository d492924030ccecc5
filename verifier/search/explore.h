#pragma once

#include "verifier/search/limits.h"
#include "verifier/search/trial.h"

namespace assay {

/// What a search came to.
struct Exploration {
  size_t seeds = 0; ///< Functions.
  size_t mutants = 0;
  size_t changed = 0;   ///< The seeds and mutants that the code under test changed,
  size_t undecided = 0; ///< those of them that are `unknown`,
  size_t failing = 0;   ///< and those that show a fault.
  size_t faults = 0;    ///< The distinct ones.
};

/// Takes a reduced fault, and whether a seed showed it as it was. Returns whether to go on.
using FaultSink = std::function<bool(const Fault&, bool inSeed)>;

/// Mutates each function of the files, and reports each distinct fault. Throws InputError.
Exploration exploreSeeds(std::span<const Source> files, const Trial& trial,
                         const SearchLimits& limits, const FaultSink& sink);

} // namespace assay
