#pragma once

#include "workload.h"

namespace assay::bench {

/// One kind of work at rising sizes.
struct Series {
  std::string name;
  std::vector<std::size_t> sizes;
  std::function<Workload(std::size_t size)> make;
  std::string baseline = {}; ///< An earlier series, with whose time to compare this one's.
};

/// One function with more and more lanes, instructions or stores.
std::vector<Series> functionSeries();

/// Each command and report, on more and more functions or files.
std::vector<Series> commandSeries();

/// Larger and larger tensors and vectors in MLIR.
std::vector<Series> tensorSeries();

} // namespace assay::bench
