#pragma once

#include "encoders/semantics/type.h"

namespace llvm {
class Type;
} // namespace llvm

namespace assay {

/// Throws NotModelled for a type that has no meaning here or is past a limit in types.cpp.
Type translateType(const llvm::Type& type);

} // namespace assay
