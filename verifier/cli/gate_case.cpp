#include "verifier/cli/gate_case.h"

#include "verifier/cli/commands.h"
#include "verifier/cli/parse_arguments.h"
#include "verifier/gate/lit_test.h"
#include "verifier/input/definition_lines.h"
#include "verifier/input/errors.h"
#include "verifier/input/find_rule.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/StringSaver.h>

namespace assay {
namespace {

void readVerdict(llvm::StringRef word, GateCase& gateCase) {
  std::optional<Verdict> verdict = verdictNamed(word);
  if (!verdict)
    throw InputError(fmt::format("unknown verdict `{}`; the verdicts are {}", word.str(),
                                 fmt::join(verdictNames, ", ")));
  if (gateCase.verdict && gateCase.verdict != verdict)
    throw InputError(fmt::format("the case already expects `{}`", nameOf(*gateCase.verdict)));
  gateCase.verdict = verdict;
}

void readFlags(llvm::StringRef line, GateCase& gateCase) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(line, saver, words);
  gateCase.invocation =
      parseArguments({words.begin(), words.end()}, InCase, std::move(gateCase.invocation));
  if (!gateCase.invocation.operands.empty())
    throw InputError(fmt::format("`{}` is not an option", gateCase.invocation.operands.front()));
}

void readComments(const Source& source, GateCase& gateCase) {
  const std::string text = source.read();
  if (isBinaryIr(text))
    return;
  size_t number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    ++number;
    line = line.trim();
    if (!line.starts_with(";") && !line.starts_with("//"))
      continue;
    line = line.ltrim(";/ \t");
    try {
      if (line.consume_front("expect:"))
        readVerdict(line.ltrim(), gateCase);
      else if (line.consume_front("reason:"))
        gateCase.reasons.push_back(line.ltrim().str());
      else if (line.consume_front("prove:"))
        gateCase.proves = findBuiltInRule(line.ltrim().str()).name;
      else if (line.consume_front("flags:"))
        readFlags(line, gateCase);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}:{}: {}", source.path, number, error.what()));
    }
  }
}

GateCase caseFor(const LitRun& run, GateCase gateCase) {
  std::vector<std::string> words;
  words.reserve(run.arguments.size());
  for (const Argument& argument : run.arguments)
    words.push_back(fmt::format("--{}={}", argument.name, argument.value));
  gateCase.invocation = parseArguments(std::move(words), InCase, std::move(gateCase.invocation));
  gateCase.runLine = run.line;
  gateCase.run = commandLineOf(run.arguments);
  return gateCase;
}

/// Whether the files or their `flags:` say what to check, so that `RUN:` lines do not count.
bool speaksForItself(const CaseSources& files, const CheckOptions& options) {
  const auto& transformation = options.transformation;
  return files.target || holdsRules(files.source) || !options.widths.empty() ||
         !options.sourceFunction.empty() ||
         (transformation && (transformation->rule || !transformation->pipeline.empty()));
}

bool holdsPair(const std::string& text) {
  const llvm::StringMap<unsigned> functions = definitionLines(text);
  return llvm::any_of(functions.keys(), [&](llvm::StringRef name) {
    return name.consume_front("src") && functions.contains("tgt" + name.str());
  });
}

} // namespace

Judgement GateCase::judge(const Result& result) const {
  Judgement judgement = verdict ? Judgement() : usualJudgement(result.outcome.verdict);
  if (verdict && result.outcome.verdict != verdict)
    judgement = {Standing::Failed, std::string(nameOf(*verdict))};
  for (const std::string& reason : reasons)
    if (judgement.expected.empty() && !llvm::StringRef(result.outcome.reason).contains(reason))
      judgement = {Standing::Failed, fmt::format("a reason with \"{}\"", reason)};
  judgement.stated = verdict || !reasons.empty();
  return judgement;
}

std::vector<GateCase> readGateCases(const CaseSources& files, const Invocation& gate,
                                    std::vector<Skip>& skipped) {
  GateCase gateCase{std::nullopt, {}, gate};
  const std::string& path = files.source.path;
  if (llvm::sys::fs::is_regular_file(path))
    gateCase.invocation.directory = llvm::sys::path::parent_path(path);
  if (holdsRules(files.source) && files.source.language != Language::Alive)
    gateCase.proves = path;
  readComments(files.source, gateCase);
  if (files.target)
    readComments(*files.target, gateCase);
  if (!gateCase.proves.empty() || speaksForItself(files, gateCase.invocation.check))
    return {gateCase};

  const std::string text = files.source.read();
  LitTest test = readLitTest(path, text);
  const bool isPair = holdsPair(text);
  if (test.runs.empty() && (gateCase.verdict || isPair || test.skipped.empty()))
    return {gateCase};
  std::vector<GateCase> cases;
  if (isPair) {
    // What the file expects is about its pair.
    cases.push_back(gateCase);
    gateCase.verdict.reset();
    gateCase.reasons.clear();
  }
  for (const LitRun& run : test.runs) {
    try {
      cases.push_back(caseFor(run, gateCase));
    } catch (const InputError& error) {
      test.skipped.push_back({path, run.line, error.what()});
    }
  }
  llvm::append_range(skipped, test.skipped);
  return cases;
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

} // namespace assay
