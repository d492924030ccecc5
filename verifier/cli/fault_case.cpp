#include "verifier/cli/fault_case.h"

#include "verifier/cli/options.h"
#include "verifier/report/escape.h"

#include <fmt/format.h>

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

/// A `flags:` line is split without a shell: there a backslash escapes even inside quotes.
std::string flagsLineOf(std::span<const Argument> flags) {
  std::vector<std::string> words;
  for (const Argument& flag : flags) {
    if (shellQuoted(flag.value) == flag.value || flag.value.empty()) {
      words.push_back(commandLineOf({&flag, 1}));
      continue;
    }
    std::string& word = words.emplace_back("--" + flag.name + "='");
    for (char c : flag.value)
      word.append(c == '\\' || c == '\'' ? "\\" : "").push_back(c);
    word += '\'';
  }
  return fmt::to_string(fmt::join(words, " "));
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
    flags.push_back({"func", printable(result.name)});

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
