#pragma once

#include "encoders/llvm/intrinsics.h"

#include <llvm/IR/Attributes.h>

namespace assay {

/// The strongest attributes that are true of a library function. Nothing for one of numbers.
std::optional<llvm::AttributeList> contractOf(llvm::LLVMContext& context, llvm::LibFunc function);

/// For a call whose meaning a table gives, and so takes no notice of promises. One of those, on the
/// call or its callee, that is not true of the function may be broken, depending on the arguments.
void checkPromises(const IntrinsicCall& call);

} // namespace assay
