#pragma once

#include "encoders/semantics/vscale_range.h"

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// The values of vscale at which `source` may run. Throws NotModelled if `target` allows fewer.
VscaleRange legalVscales(const llvm::Function& source, const llvm::Function& target);

/// VscaleRange::decisive for the claim that `target` refines `source`, if their lanes allow one.
std::optional<unsigned> decisiveVscale(const llvm::Function& source, const llvm::Function& target);

} // namespace assay
