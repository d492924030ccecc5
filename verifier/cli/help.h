#pragma once

#include "verifier/cli/invocation.h"

#include <array>

namespace assay {

constexpr std::string_view aboutVerdicts =
    "Exit status: 0 proved; 1 refuted or broken; 2 usage or input error; 3 bounded or unknown.\n";

struct Command {
  std::string_view name;
  OptionPlace place;
  ExitStatus (*run)(const Invocation&);
  std::string_view usage;
  std::string_view examples;
  std::array<std::string_view, 4> notes; ///< Lines on its operands and its exit status.
};

std::string generalHelp(std::span<const Command> commands);
std::string helpFor(const Command& command);

/// The same facts as a man page.
std::string manPage(std::span<const Command> commands);

} // namespace assay
