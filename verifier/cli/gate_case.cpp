#include "verifier/cli/gate_case.h"

#include "verifier/cli/parse_arguments.h"
#include "verifier/input/errors.h"
#include "verifier/input/find_rule.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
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
  gateCase.invocation = parseArguments({words.begin(), words.end()}, InCase, gateCase.invocation);
  if (!gateCase.invocation.operands.empty())
    throw InputError(fmt::format("`{}` is not an option", gateCase.invocation.operands.front()));
}

void readComments(const std::string& path, GateCase& gateCase) {
  if (path.ends_with(".bc"))
    return;
  std::string text = sourceAt(path).read();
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
      throw InputError(fmt::format("{}:{}: {}", path, number, error.what()));
    }
  }
}

} // namespace

std::optional<std::string> GateCase::mismatch(const Result& result) const {
  Verdict found = result.outcome.verdict;
  if (verdict && found != verdict)
    return std::string(nameOf(*verdict));
  if (!verdict && found != Verdict::Proved && found != Verdict::Bounded)
    return "proved or bounded";
  for (const std::string& reason : reasons)
    if (!llvm::StringRef(result.outcome.reason).contains(reason))
      return fmt::format("a reason with \"{}\"", reason);
  return std::nullopt;
}

GateCase readGateCase(const CaseFiles& files, const Invocation& gate) {
  GateCase gateCase{std::nullopt, {}, gate};
  gateCase.invocation.directory = llvm::sys::path::parent_path(files.source);
  if (files.source.ends_with(".pdll") || files.source.ends_with(".pdl"))
    gateCase.proves = files.source;
  readComments(files.source, gateCase);
  if (files.target)
    readComments(*files.target, gateCase);
  return gateCase;
}

} // namespace assay
