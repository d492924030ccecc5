#pragma once

#include "encoders/semantics/memory/compare_memory.h"

namespace assay {

/// Adds the observations which say that the target's bytes in each block refine the source's, while
/// its `when` holds. A null provenance stands for all memory that is not separate.
void compareBytesIn(const MemoryView& source, const MemoryView& target,
                    llvm::ArrayRef<Origin> blocks, const std::string& occasion,
                    std::vector<Observation>& observations);

} // namespace assay
