#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/IR/Module.h>

namespace assay::fuzz {

/// A pair of which `isWrong` still holds, and no longer does after any one further cut.
std::unique_ptr<llvm::Module> shrink(const llvm::Module& pair,
                                     llvm::function_ref<bool(const llvm::Module&)> isWrong);

} // namespace assay::fuzz
