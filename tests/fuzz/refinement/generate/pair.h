#pragma once

#include "theme.h"

#include <llvm/ADT/ArrayRef.h>

#include <cstdint>
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace assay::fuzz {

enum class Feature : std::uint8_t {
  Undef,
  Freeze,
  Products,
  Vectors,
  Branches,
  Loops,
  Memory,
  Heap,
  Calls,
  Numbers,
  Choices,
};

struct Pair {
  std::unique_ptr<llvm::Module> module; ///< With the functions `@src` and `@tgt`.
  Theme theme;
};

/// One of LLVM's passes has crashed, and has left its context in no state to be destroyed.
struct PassCrashed {};

/// The same arguments give the same pair. It is likely to have the `wanted` features.
Pair randomPair(llvm::LLVMContext& context, std::uint64_t seed, std::uint64_t number,
                llvm::ArrayRef<Feature> wanted);

} // namespace assay::fuzz
