#pragma once

/// Holds the attributes that the encoder takes as true of a library function against real calls.

#include <llvm/ADT/STLFunctionalExtras.h>

#include <random>
#include <string>
#include <vector>

namespace assay::oracles {

/// Calls each function on random strings, and reports its row with each promise that it breaks.
/// Returns the rows that were tried.
std::vector<std::string>
checkContracts(std::mt19937_64& random,
               llvm::function_ref<void(std::string_view row, std::string_view why)> report);

/// One for each function of the host that has such attributes.
std::vector<std::string> contractRows();

} // namespace assay::oracles
