#include "verifier/input/passes/external_optimiser.h"

#include "verifier/input/errors.h"
#include "verifier/input/passes/shell.h"

#include <fmt/format.h>
#include <llvm/ADT/StringRef.h>

#include <cstring>
#include <system_error>

namespace assay {
namespace {

constexpr size_t longestQuote = 300;

/// As opt and mlir-opt spell them.
std::vector<std::string> argumentsFor(const Transformation& transformation, const Source& source) {
  std::vector<std::string> arguments;
  arguments.reserve(transformation.plugins.size() + 1);
  for (const std::string& plugin : transformation.plugins)
    arguments.push_back("--load-pass-plugin=" + plugin);
  if (const std::string& names = transformation.aliasAnalyses; !names.empty())
    arguments.push_back("--aa-pipeline=" + (names == "none" ? "" : names));
  const std::string& pipeline = transformation.pipeline;
  if (pipeline.empty())
    return arguments;
  if (!isMlir(source))
    arguments.push_back("--passes=" + pipeline);
  else if (pipeline.starts_with("builtin.module("))
    arguments.push_back("--pass-pipeline=" + pipeline);
  else
    arguments.push_back("--pass-pipeline=builtin.module(" + pipeline + ")");
  return arguments;
}

std::string firstLineOf(llvm::StringRef text) {
  return text.ltrim().split('\n').first.take_front(longestQuote).str();
}

std::string describeFailure(const ShellResult& result) {
  const int signal = result.status - 128;
  const std::string complaint = firstLineOf(result.errors);
  return fmt::format("{}{}{}",
                     signal > 0 && signal < 32
                         ? fmt::format("crashed ({})", strsignal(signal))
                         : fmt::format("exited with status {}", result.status),
                     complaint.empty() ? "" : ": ", complaint);
}

} // namespace

std::unique_ptr<Program> runExternalOptimiser(const Program& program, const Source& source,
                                              const Transformation& transformation) try {
  const std::string& command = transformation.command;
  const std::vector<std::string> arguments = argumentsFor(transformation, source);
  const ShellResult result = runInShell(command, arguments, program.print(Format::Text));
  if (result.status != 0) {
    if (runInShell(command, arguments, "").status != 0)
      throw InputError(fmt::format("--opt: `{}` {}", command, describeFailure(result)));
    throw InvalidOutput(describeFailure(result));
  }
  if (result.output.empty())
    throw InputError(fmt::format(
        "--opt: `{}` printed nothing; it must write the IR to its standard output", command));
  try {
    return program.loadTarget({"output", [&] { return result.output; }, source.language});
  } catch (const InputError& error) {
    throw InvalidOutput("printed invalid IR: " + firstLineOf(error.what()));
  }
} catch (const std::system_error& error) {
  throw InputError(std::string("--opt: ") + error.what());
}

} // namespace assay
