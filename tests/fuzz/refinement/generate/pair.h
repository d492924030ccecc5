#pragma once

#include <cstdint>
#include <memory>

namespace llvm {
class LLVMContext;
class Module;
} // namespace llvm

namespace assay::fuzz {

/// A module with a function `@src` and a slightly different `@tgt`. The same numbers give the same
/// one.
std::unique_ptr<llvm::Module> randomPair(llvm::LLVMContext& context, std::uint64_t seed,
                                         std::uint64_t number);

} // namespace assay::fuzz
