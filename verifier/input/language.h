#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace assay {

/// What a file is written in. PDL is MLIR.
enum class Language : std::uint8_t { Llvm, Mlir, Alive, Pdll };

/// In lower case, with its dot.
std::string extensionOf(std::string_view path);

/// The language that a path's extension stands for.
std::optional<Language> languageNamedBy(std::string_view path);

/// The same, or else the language that the contents look like, or else LLVM IR.
Language languageOf(std::string_view path, std::string_view contents);

/// Whether these are LLVM's bitcode or MLIR's bytecode.
bool isBinaryIr(std::string_view contents);

/// What to say, in place of a parser's complaint, if the contents are not in that language at all.
std::optional<std::string> wrongLanguage(std::string_view path, std::string_view contents,
                                         Language expected);

} // namespace assay
