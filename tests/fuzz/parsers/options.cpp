#include "verifier/cli/options.h"

#include "parsers/parser.h"
#include "verifier/input/errors.h"

#include <llvm/ADT/StringExtras.h>

namespace assay::fuzz {
namespace {

void requireSensible(const Invocation& invocation) {
  const std::vector<unsigned>& widths = invocation.check.widths;
  require(std::ranges::adjacent_find(widths, std::greater_equal()) == widths.end() &&
              (widths.empty() || widths.front() > 0),
          "widths are positive and sorted");
  const Shard shard = invocation.shard.value_or(Shard());
  require(shard.index >= 1 && shard.index <= shard.count, "a shard is one of its kind");
  require(invocation.check.timeout > 0 && invocation.check.timeout <= 1e6 &&
              invocation.resources.workers > 0 && invocation.resources.megabytes > 0,
          "a check has time, a worker and memory");
}

} // namespace

/// Gives each option of each command the value on the first line. Cases cover the splitting of a
/// command line.
bool feedOptions(const std::string& input) {
  const std::string value = input.substr(0, input.find_first_of(std::string{'\n', '\0'}));
  if (value.empty())
    return false;
  bool isNumber = false;
  for (const Option& option : optionsFor(static_cast<OptionPlace>(UINT16_MAX))) {
    // Those would make the directory, wherever it is.
    if (option.valueName.empty() || option.valueName == "DIR")
      continue;
    try {
      Invocation invocation;
      option.apply(invocation, value);
      requireSensible(invocation);
      isNumber |=
          !invocation.check.widths.empty() || invocation.shard || option.valueName == "SECONDS";
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): it is for another option.
    }
  }
  return isNumber;
}

} // namespace assay::fuzz
