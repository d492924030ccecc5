#pragma once

#include <llvm/Support/CommandLine.h>

#include <cstdint>
#include <ctime>

namespace assay::fuzz {

/// The flags that every fuzzer takes. Without `--minutes` a fuzzer makes its quick run, of a fixed
/// number of rounds. Make one in `main`, and then call `llvm::cl::ParseCommandLineOptions`.
class Campaign {
public:
  std::uint64_t seed() const { return seed_; }
  bool isLong() const { return minutes_ > 0; }

  /// Whether to make another round after `done` of them, in a process that has a `share` of the
  /// time.
  bool goesOn(std::uint64_t done, std::uint64_t quickRounds, double share = 1) const {
    return isLong() ? static_cast<double>(std::clock()) < share * minutes_ * 60 * CLOCKS_PER_SEC
                    : done < quickRounds;
  }

private:
  llvm::cl::opt<std::uint64_t> seed_{"seed", llvm::cl::init(1),
                                     llvm::cl::desc("The same seed gives the same cases")};
  llvm::cl::opt<double> minutes_{"minutes", llvm::cl::init(0),
                                 llvm::cl::desc("Run for this much processor time")};
};

} // namespace assay::fuzz
