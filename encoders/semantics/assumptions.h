#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLExtras.h>

#include <string>
#include <vector>

namespace assay {

/// Adds to the sentences that a proof leans on. Each is listed once, where it first came.
inline void addAssumptions(std::vector<std::string>& listed, llvm::ArrayRef<std::string> more) {
  for (const std::string& assumption : more)
    if (!llvm::is_contained(listed, assumption))
      listed.push_back(assumption);
}

} // namespace assay
