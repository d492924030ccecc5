#pragma once

#include "verifier/cli/invocation.h"

namespace assay {

struct Command {
  std::string_view name;
  OptionPlace place;
  ExitStatus (*run)(const Invocation&);
  std::string_view usage;
  std::string_view examples;
};

std::string generalHelp(std::span<const Command> commands);
std::string helpFor(const Command& command);

/// The same facts as a man page.
std::string manPage(std::span<const Command> commands);

} // namespace assay
