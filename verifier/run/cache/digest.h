#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <string>

namespace assay {

/// A hash of a list of texts, in hexadecimal.
std::string digestOf(llvm::ArrayRef<llvm::StringRef> texts);

/// A hash of the code that gives verdicts: the build IDs of this program and of each library that
/// it has loaded, the solvers and LLVM among them. So no version number can be forgotten.
std::string digestOfCode(bool withMlir);

} // namespace assay
