#pragma once

#include "encoders/semantics/loops/inductive_loop.h"
#include "encoders/semantics/obligation.h"

#include <llvm/ADT/DenseMap.h>

#include <array>

namespace assay {

/// Small inputs keep clear of overflow, and wide ones tell more values apart. Blended runs take
/// the larger arm of each select, to tell apart variables that only a rare branch sets.
enum class Sample : std::uint8_t { Small, Wide, Blended };

/// The bits of a lane after each of a few trips.
using Trace = std::vector<llvm::APInt>;

/// Runs all loops of both sides for a few trips on made-up inputs, whatever their exits say.
class Simulation {
public:
  explicit Simulation(const Obligation& obligation);

  const Trace& traceOf(const CarriedLane& lane, Sample sample) const {
    return traces_.at(&lane)[static_cast<unsigned>(sample)];
  }

private:
  void run(const Obligation& obligation, Sample sample);

  llvm::DenseMap<const CarriedLane*, std::array<Trace, 3>> traces_;
};

} // namespace assay
