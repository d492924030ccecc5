#include "verifier/gate/optimiser_options.h"

#include "verifier/input/errors.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

using Names = std::initializer_list<llvm::StringLiteral>;

/// The options that `assay check` has too.
constexpr Names sharedWithOpt{"passes", "mtriple", "mattr", "mcpu", "data-layout", "aa-pipeline"};

/// These bear only on what the tool prints or asserts. A `*` stands for any ending.
constexpr Names inertInOpt{"S",
                           "f",
                           "o",
                           "disable-output",
                           "disable-verify",
                           "verify-*",
                           "debug",
                           "debug-*",
                           "pass-remarks*",
                           "stats*",
                           "time-passes",
                           "print-*",
                           "*-debug-hash",
                           "preserve-*"};
constexpr Names inertInMlirOpt{"o",
                               "split-input-file",
                               "allow-unregistered-dialect",
                               "verify-*",
                               "mlir-print-*",
                               "mlir-disable-threading",
                               "mlir-timing*",
                               "mlir-pass-statistics*",
                               "debug",
                               "debug-*"};

bool isAmong(llvm::StringRef name, Names patterns) {
  return llvm::any_of(patterns, [&](llvm::StringRef pattern) {
    const auto [start, end] = pattern.split('*');
    return pattern.contains('*') ? name.starts_with(start) && name.ends_with(end) : name == pattern;
  });
}

/// Sorts the words into options and inputs. The `valued` options may have their value apart.
OptimiserCall split(std::span<const std::string> words, Names valued) {
  OptimiserCall call;
  for (size_t index = 0; index < words.size(); ++index) {
    const llvm::StringRef word = words[index];
    if (word == "-")
      continue;
    if (!word.starts_with("-")) {
      call.inputs.push_back(word.str());
      continue;
    }
    auto [name, value] = word.ltrim('-').split('=');
    if (!word.contains('=') && isAmong(name, valued) && index + 1 < words.size())
      value = words[++index];
    call.arguments.push_back({name.str(), value.str()});
  }
  return call;
}

void requirePasses(bool found) {
  if (!found)
    throw InputError("it runs no pass");
}

} // namespace

OptimiserCall readOptCall(std::span<const std::string> words) {
  OptimiserCall call =
      split(words, {"o", "p", "passes", "mtriple", "mattr", "mcpu", "data-layout", "aa-pipeline"});
  std::erase_if(call.arguments, [](const Argument& given) {
    return isAmong(given.name, inertInOpt) || (given.name == "data-layout" && given.value.empty());
  });
  for (Argument& given : call.arguments) {
    if (given.name == "p")
      given.name = "passes";
    else if (isAmong(given.name, {"O0", "O1", "O2", "O3", "Os", "Oz"}))
      given = {"passes", fmt::format("default<{}>", given.name)};
    else if (given == Argument{"aa-pipeline", ""})
      given.value = "none";
    else if (!isAmong(given.name, sharedWithOpt))
      throw InputError(fmt::format("opt's option `-{}` is not supported", given.name));
  }
  requirePasses(
      llvm::any_of(call.arguments, [](const Argument& given) { return given.name == "passes"; }));
  return call;
}

OptimiserCall readMlirOptCall(std::span<const std::string> words) {
  OptimiserCall call = split(words, {"o", "p", "pass-pipeline"});
  std::vector<std::string> passes;
  for (const auto& [name, value] : call.arguments) {
    if (isAmong(name, {"p", "pass-pipeline"}))
      passes.push_back(value);
    else if (!isAmong(name, inertInMlirOpt))
      passes.push_back(value.empty() ? name : fmt::format("{}{{{}}}", name, value));
  }
  requirePasses(!passes.empty());
  call.arguments = {{"passes", llvm::join(passes, ",")}};
  return call;
}

} // namespace assay
