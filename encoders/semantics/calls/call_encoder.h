#pragma once

#include "encoders/semantics/calls/activation.h"
#include "encoders/term/build.h"

namespace assay {

/// Encodes one call of a function whose body is not looked at.
class Activation::CallEncoder {
public:
  CallEncoder(Activation& activation, const Call& call)
      : activation_(activation), world_(activation.world_), execution_(activation.execution_),
        memory_(activation.memory_), call_(call), most_(call.conduct.most),
        yes_(world_.graph().boolean(true)) {}

  Value run() &&;

private:
  /// A block that the callee is handed.
  struct Handed {
    unsigned argument;
    Target target;
    Place place;
  };

  Term flag(const std::string& what) const { return world_.apply(what, 1, epoch_); }

  /// Whether the callee does something that attributes can rule out.
  template <class Allows> Term does(const std::string& what, Allows allows) {
    if (!allows(most_) || allows(call_.conduct.least))
      return world_.graph().boolean(allows(most_));
    if (!allows(call_.conduct.own))
      execution_.undefinedIf(flag(what),
                             call_.name + " " + what + ", which its attributes rule out");
    return flag(what);
  }

  // In call_encoder.cpp.
  void findPointers();
  void enter();
  Value valueOf(const std::string& what, const Type& type, Term epoch);
  void separate(const Value& result);
  Term pointerOf(const std::string& name, unsigned width, Term epoch);
  void leave();

  // In call_memory.cpp.
  void captureHeld();
  void requireBlocks();
  void requireBlock(const Target& target, Permission use);
  void checkPromises(const Handed& handed);
  void touchMemory();
  void freeArguments(Term frees);
  Write handOver(const Handed& handed, Term writesShared);

  Activation& activation_;
  World& world_;
  Execution& execution_;
  Memory& memory_;
  const Call& call_;
  const Conduct& most_;
  Term yes_;
  Term epoch_;
  Term resultEpoch_; ///< As `epoch_`, but with the reads of arguments that may be undef.
  llvm::SmallVector<Handed> handed_;
};

} // namespace assay
