#pragma once

#include <llvm/ADT/StringMap.h>

namespace assay {

/// The line, from 1, at which each function or named rule of a text starts, by the name that
/// results have. It goes by the look of the lines, since no parser keeps their numbers for us.
llvm::StringMap<unsigned> definitionLines(llvm::StringRef text);

} // namespace assay
