#pragma once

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
  Calls
};

/// A module with a function `@src` and a slightly different `@tgt`. The same arguments give the
/// same one. It is likely to have the `wanted` features.
std::unique_ptr<llvm::Module> randomPair(llvm::LLVMContext& context, std::uint64_t seed,
                                         std::uint64_t number, llvm::ArrayRef<Feature> wanted);

} // namespace assay::fuzz
