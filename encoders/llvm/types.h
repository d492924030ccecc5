#pragma once

#include "encoders/semantics/type.h"

namespace llvm {
class DataLayout;
class Type;
} // namespace llvm

namespace assay {

/// Throws NotModelled for a type that has no meaning here or is past a limit in types.cpp.
/// A scalable vector needs a `vscale`, and becomes a fixed one. A pointer needs a `layout`.
Type translateType(const llvm::Type& type, unsigned vscale = 0,
                   const llvm::DataLayout* layout = nullptr);

} // namespace assay
