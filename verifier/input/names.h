#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace assay {

/// A name as IR and reports spell it, with escapes such as `\22` and `\\` replaced by their bytes.
std::string unescapedName(llvm::StringRef spelling);

} // namespace assay
