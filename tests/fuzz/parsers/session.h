#pragma once

#include "campaign.h"
#include "parsers/table.h"

#include <filesystem>

namespace assay::fuzz {

struct Counts {
  std::uint64_t executions = 0;
  std::uint64_t accepted = 0;
  std::uint64_t stretched = 0;
};

/// One parser's part of a campaign. libFuzzer runs only once in a process.
struct Session {
  const Parser& parser;
  const Campaign& campaign;
  double share;
  Counts& counts;

  /// Fuzzes in the empty folder `scratch`, and exits. An input that shows a fault is saved in the
  /// present directory. Given `files`, it tries just these.
  [[noreturn]] void run(const std::filesystem::path& scratch, llvm::ArrayRef<std::string> files);
};

} // namespace assay::fuzz
