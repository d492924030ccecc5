#pragma once

#include "verifier/refine/claim.h"

namespace assay {

/// Equal for two lists of terms only if one is the other with its variables renamed, roles kept.
std::vector<std::uint32_t> keyUpToRenaming(llvm::ArrayRef<Term> roots);

/// Claims that imply all of `claims`, in their order: of lanes that are computed alike, the first.
Claims withoutCopies(const Obligation& obligation, const Claims& claims);

} // namespace assay
