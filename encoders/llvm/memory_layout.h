#pragma once

/// Where the parts of a value of an LLVM type lie in memory.

#include "encoders/llvm/surroundings.h"

namespace assay {

/// Of a struct or an array.
std::uint64_t offsetOfMember(const llvm::DataLayout& layout, llvm::Type& type, unsigned index);

Value loadValue(Frame& frame, const MemoryAccess& access, llvm::Type& type);
/// Padding becomes undef.
void storeValue(Frame& frame, const MemoryAccess& access, llvm::Type& type, const Value& value);

/// Throws NotModelled for a size that is not a constant.
std::uint64_t fixedSize(llvm::TypeSize size);

} // namespace assay
