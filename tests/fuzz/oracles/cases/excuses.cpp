#include "oracles/cases/cases.h"

namespace assay::oracles {

llvm::ArrayRef<Excuse> excuses() {
  constexpr const char* event = "an event for the outside, of which no value is claimed";
  constexpr const char* narrow = "`new` where a size has 32 bits; the host has the other form";
  constexpr const char* absent = "not every C library has it";
  constexpr const char* frees = "it leaves nothing to look at";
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
      {"the promises of @_Znwj", narrow},
      {"the promises of @_Znaj", narrow},
      {"the promises of @strlcpy", absent},
      {"the promises of @__strlcpy_chk", absent},
      {"the promises of @__memccpy_chk", absent},
      {"the promises of @free", frees},
      {"the promises of @_ZdlPv", frees},
      {"the promises of @_ZdaPv", frees},
      {"the promises of @_ZdlPvm", frees},
      {"the promises of @_ZdaPvm", frees},
      {"addrspacecast", "an uninterpreted function that each target defines"},
      {"llvm.pseudoprobe", "a marker for profilers, which needs their metadata to compile"},
      {"llvm.threadlocal.address", "the JIT has no thread-local storage"},
  };
  return all;
}

} // namespace assay::oracles
