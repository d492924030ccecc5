#pragma once

#include "verifier/input/language.h"

#include <functional>
#include <string>

namespace assay {

/// The text or bitcode of one program, read on demand and as often as needed.
struct Source {
  std::string path; ///< As reports show it.
  std::function<std::string()> read;
  Language language = languageNamedBy(path).value_or(Language::Llvm);
  /// If set, it is told of what reading drops, which has no bearing on any verdict.
  std::function<void(const std::string&)> warn = {};
};

/// A file, or standard input for `-`. Text comes as UTF-8 without a byte-order mark. Making or
/// reading the source throws InputError if the file cannot be read, or is too large. A pipe gives
/// its bytes only once, so make one source of it.
Source sourceAt(const std::string& path);

/// What was read from `path`, or made from that.
Source sourceOf(std::string path, std::string contents);

inline bool isMlir(const Source& source) { return source.language == Language::Mlir; }

} // namespace assay
