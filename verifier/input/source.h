#pragma once

#include <functional>
#include <string>

namespace assay {

/// The text or bitcode of one program, read on demand and as often as needed.
struct Source {
  std::string path; ///< As reports show it.
  std::function<std::string()> read;
};

/// A file, or standard input for `-`. Text comes as UTF-8 without a byte-order mark. Making or
/// reading the source throws InputError if the file cannot be read.
Source sourceAt(const std::string& path);

} // namespace assay
