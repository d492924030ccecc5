#pragma once

#include "encoders/semantics/memory/compare_memory.h"

namespace assay {

/// A call that the outside sees, so that the other side must make it too, in the same order.
struct Effect {
  std::string key;
  std::string callee;
  Term reached;
  std::vector<Value> arguments;
  MemoryState before;
  Sight sight;
  Term epoch = {};
  std::optional<std::size_t> partner = {}; ///< While guessing: the source's, for one of the target.
};

/// The effects of one side, in the order of encoding.
class CallTrace {
public:
  /// The target's trace is given the source's, which is complete.
  CallTrace(World& world, const CallTrace* source) : world_(world), source_(source) {}

  /// Gives the effect its epoch.
  Term add(Effect effect);
  llvm::ArrayRef<Effect> effects() const { return effects_; }

private:
  std::optional<std::size_t> takePartner(const Effect& effect);

  World& world_;
  const CallTrace* source_;
  std::vector<Effect> effects_;
  llvm::StringMap<std::deque<std::size_t>> unpaired_; ///< The source's, by key.
};

/// Adds the observations which say that both sides make the same calls in the same order, and that
/// each callee sees in the target what refines the source.
void compareTraces(const CallTrace& source, Memory& sourceMemory, const CallTrace& target,
                   Memory& targetMemory, std::vector<Observation>& observations);

} // namespace assay
