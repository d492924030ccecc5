#include "parsers/parser.h"
#include "verifier/cli/gate_case.h"
#include "verifier/gate/baseline.h"
#include "verifier/gate/command_words.h"
#include "verifier/gate/lit_test.h"
#include "verifier/input/errors.h"

#include <llvm/ADT/StringExtras.h>

namespace assay::fuzz {
namespace {

std::vector<std::pair<unsigned, std::string>> outlineOf(const LitTest& test) {
  std::vector<std::pair<unsigned, std::string>> lines;
  lines.reserve(test.runs.size() + test.skipped.size());
  for (const LitRun& run : test.runs)
    lines.emplace_back(run.line, commandLineOf(run.arguments));
  for (const Skip& skip : test.skipped)
    lines.emplace_back(skip.line, skip.reason);
  return lines;
}

std::vector<GateCase> casesIn(const std::string& text) try {
  std::vector<Skip> skipped;
  return readGateCases({sourceOf("case.ll", text), std::nullopt}, {}, skipped);
} catch (const InputError& error) {
  require(llvm::StringRef(error.what()).starts_with("case.ll:"), "an error names the file");
  return {};
}

Result refutationOf(llvm::StringRef line) {
  Result result;
  const auto [file, rest] = line.split('\t');
  result.file = file;
  result.name = rest.split('\t').first;
  result.outcome.verdict = Verdict::Refuted;
  result.judgement = usualJudgement(Verdict::Refuted);
  return result;
}

Standing standingOf(Result result, const std::string& baseline) {
  Baseline(save("known.txt", baseline), /*updated=*/false).judge(result);
  return result.judgement->standing;
}

/// Takes the last two lines for the files and names of two faults, and accepts just one.
void updateBaseline(llvm::StringRef input) {
  const auto [before, last] = input.rtrim('\n').rsplit('\n');
  const Result accepted = refutationOf(last);
  Result other = accepted;
  other.name = refutationOf(before.rsplit('\n').second).name;
  const Baseline empty(save("known.txt", ""), /*updated=*/true);
  Report report{{accepted}};
  empty.judge(report.results.front());
  const std::string text = empty.textAfter(report);
  require(standingOf(accepted, text) == Standing::Known, "an accepted fault is known");
  require(other.name == accepted.name || standingOf(other, text) == Standing::Failed,
          "no other function's fault is known");
}

} // namespace

bool feedRunLines(const std::string& input) {
  if (llvm::all_of(input, llvm::isPrint)) {
    const std::vector<ShellPipeline> commands = splitCommands(shellQuoted(input));
    require(commands.size() == 1 && commands[0].size() == 1 &&
                commands[0][0].words == std::vector{input},
            "a quoted word reads back");
  }
  bool runs = false;
  for (const std::string path : {"a.ll", "a.mlir"}) {
    const LitTest test = readLitTest(path, input);
    require(outlineOf(test) == outlineOf(readLitTest(path, withCrlf(input + "\n"))),
            "line ends make no difference");
    for (const LitRun& run : test.runs)
      for (const Argument& argument : run.arguments)
        require(
            llvm::is_contained({"passes", "mtriple", "mattr", "mcpu", "data-layout", "aa-pipeline"},
                               llvm::StringRef(argument.name)),
            "a test can give only the options of a pipeline");
    runs |= !test.runs.empty();
  }
  return runs;
}

bool feedCase(const std::string& input) {
  const std::vector<GateCase> cases = casesIn(input);
  if (cases.empty())
    return false;
  const Invocation& invocation = cases.back().invocation;
  const auto& transformation = invocation.check.transformation;
  require(invocation.passPlugins.empty() && invocation.check.machine.mlir.dialectPlugins.empty() &&
              (!transformation || transformation->command.empty()) && invocation.reports.empty(),
          "a case names no code to run, and no file to write");
  const std::vector<Argument>& arguments = invocation.check.arguments;
  const std::vector<GateCase> again = casesIn("; flags: " + flagsLineOf(arguments));
  require(again.size() == 1 && again[0].invocation.check.arguments == arguments,
          "flags that are written read back");
  return true;
}

bool feedBaseline(const std::string& input) {
  updateBaseline(input);
  const auto rewritten = [](const std::string& text) {
    return Baseline(save("known.txt", text), /*updated=*/true).textAfter({});
  };
  std::string text;
  try {
    text = rewritten(input);
  } catch (const InputError& error) {
    require(llvm::StringRef(error.what()).starts_with("known.txt"), "an error names the file");
    return false;
  }
  require(rewritten(text) == text && rewritten(withCrlf(text)) == text, "a baseline reads back");
  return true;
}

} // namespace assay::fuzz
