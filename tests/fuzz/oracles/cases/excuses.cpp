#include "oracles/cases/cases.h"

namespace assay::oracles {

llvm::ArrayRef<Excuse> excuses() {
  constexpr const char* event = "an event for the outside, of which no value is claimed";
  constexpr const char* narrow = "`new` where a size has 32 bits; the host has the other form";
  static constexpr Excuse all[] = {
      {"atomicrmw", event},
      {"cmpxchg", event},
      {"va_arg", event},
      {"invoke", event},
      {"landingpad", event},
      {"resume", event},
      {"llvm.invariant.start", event},
      {"llvm.invariant.end", event},
      {"vector.print", event},
      {"cf.assert", event},
      {"@_Znwj", narrow},
      {"@_Znaj", narrow},
      {"addrspacecast", "an uninterpreted function that each target defines"},
      {"llvm.pseudoprobe", "a marker for profilers, which needs their metadata to compile"},
      {"llvm.threadlocal.address", "the JIT has no thread-local storage"},
  };
  return all;
}

} // namespace assay::oracles
