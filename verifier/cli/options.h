#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

struct Option {
  const char* name;
  std::string_view valueName; ///< Empty if it takes no value.
  unsigned places;            ///< Bits of OptionPlace.
  std::string_view help;
  void (*apply)(Invocation& invocation, const std::string& value); ///< Throws InputError.
  /// False if no result can depend on it, so that it is not among CheckOptions::arguments.
  bool bearsOnResults = true;

  /// "-j" or "--json".
  std::string spelling() const { return std::string(name[1] ? "--" : "-") + name; }
};

/// The options that are allowed in a place, in the order in which the help lists them.
std::vector<Option> optionsFor(OptionPlace place);

} // namespace assay
