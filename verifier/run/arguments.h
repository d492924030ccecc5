#pragma once

#include <span>
#include <string>

namespace assay {

/// An option as it was given.
struct Argument {
  std::string name;  ///< Without dashes.
  std::string value; ///< Empty if it takes none.

  bool operator==(const Argument&) const = default;
};

/// The word as a shell must be given it.
std::string shellQuoted(std::string_view word);

/// Such as `--passes='default<O2>' --strict`.
std::string commandLineOf(std::span<const Argument> arguments);

} // namespace assay
