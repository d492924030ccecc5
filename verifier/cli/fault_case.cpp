#include "verifier/cli/fault_case.h"

#include "verifier/cli/gate_case.h"
#include "verifier/cli/options.h"
#include "verifier/report/escape.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <filesystem>

namespace assay {
namespace {

/// The path of a rule file in a case starts at the case's directory.
std::string ruleSeenFrom(const std::string& directory, const std::string& rule,
                         const Invocation& invocation) {
  namespace fs = std::filesystem;
  const fs::path file = fs::path(invocation.directory) / rule;
  return fs::is_regular_file(file) ? fs::relative(file, fs::current_path() / directory).string()
                                   : rule;
}

} // namespace

std::string caseFor(const Fault& fault, const Invocation& invocation,
                    const std::string& directory) {
  const Result& result = fault.result;
  const std::vector<Option> allowed = optionsFor(InCase);
  std::vector<Argument> flags;
  std::vector<Argument> others;
  for (Argument argument : invocation.check.arguments) {
    if (argument.name == "rule")
      argument.value = ruleSeenFrom(directory, argument.value, invocation);
    if (argument.name != "func")
      (std::ranges::count(allowed, argument.name, &Option::name) ? flags : others)
          .push_back(argument);
  }
  if (!result.name.empty())
    flags.push_back({"func", printable(llvm::join(llvm::split(result.name, '\\'), "\\5C"))});

  const std::string_view comment = fault.isMlir() ? "//" : ";";
  const auto line = [&](const std::string& text) {
    return fmt::format("{} {}\n", comment, printable(text));
  };
  return line("Reduced from " + result.file + ": " + result.outcome.reason) +
         (others.empty() ? "" : line("Give the gate " + commandLineOf(others))) +
         line(fmt::format("expect: {}", nameOf(result.outcome.verdict))) +
         line("flags: " + flagsLineOf(flags)) + "\n" + fault.text;
}

} // namespace assay
