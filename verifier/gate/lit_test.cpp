#include "verifier/gate/lit_test.h"

#include "verifier/gate/command_words.h"
#include "verifier/gate/optimiser_options.h"
#include "verifier/input/errors.h"
#include "verifier/input/language.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

namespace assay {
namespace {

/// "opt" for `opt`, `%opt`, `opt-22` and `bin/opt`.
llvm::StringRef toolOf(llvm::StringRef word) {
  return llvm::sys::path::filename(word).ltrim('%').rtrim("0123456789").rtrim('-');
}

bool isOptimiser(const std::string& word) {
  return toolOf(word) == "opt" || toolOf(word) == "mlir-opt";
}

/// Whether the command only hands on the test's own file.
bool copiesTest(const ShellCommand& command) {
  return !command.words.empty() &&
         (toolOf(command.words[0]) == "cat" || toolOf(command.words[0]) == "llvm-as") &&
         llvm::count(command.words, "%s") + (command.input == "%s") == 1;
}

class Reader {
public:
  Reader(const std::string& path, llvm::StringRef text)
      : path_(path), text_(text), expectsErrors_(text.contains("expected-error")) {}

  LitTest read() && {
    std::string joined;
    unsigned number = 0;
    for (llvm::StringRef line : llvm::split(text_, '\n')) {
      ++number;
      const auto [before, command] = line.split("RUN:");
      if (!line.contains("RUN:") || before.trim().empty() || !before.trim(";/# \t").empty())
        continue;
      if (joined.empty())
        line_ = number;
      joined += " " + command.trim().str();
      if (joined.ends_with('\\'))
        joined.pop_back();
      else
        readLine(std::exchange(joined, ""));
    }
    if (!joined.empty())
      skip("its last line ends in a backslash");
    return std::move(test_);
  }

private:
  void skip(std::string reason) { test_.skipped.push_back({path_, line_, std::move(reason)}); }

  void readLine(const std::string& line) try {
    bool found = false;
    for (const ShellPipeline& pipeline : splitCommands(line)) {
      for (size_t stage = 0; stage < pipeline.size(); ++stage) {
        const std::vector<std::string>& words = pipeline[stage].words;
        if (words.empty() ||
            !(words[0] == "not" ? llvm::any_of(words, isOptimiser) : isOptimiser(words[0])))
          continue;
        found = true;
        readCommand(pipeline[stage], stage == 1 && copiesTest(pipeline[0]));
      }
    }
    if (!found)
      skip("it runs neither opt nor mlir-opt");
  } catch (const InputError& error) {
    skip(error.what());
  }

  void readCommand(const ShellCommand& command, bool isGivenTest) try {
    const bool isMlir = toolOf(command.words[0]) == "mlir-opt";
    if (command.words[0] == "not" || (isMlir && expectsErrors_))
      throw InputError("it expects the tool to fail");
    if (isMlir != (languageOf(path_, text_) == Language::Mlir))
      throw InputError(fmt::format("{} does not read this kind of file", command.words[0]));
    OptimiserCall call =
        (isMlir ? readMlirOptCall : readOptCall)(std::span(command.words).subspan(1));
    for (const Argument& argument : call.arguments)
      if (llvm::StringRef(argument.value).contains('%'))
        throw InputError(fmt::format("`{}` needs a substitution", argument.value));
    if (call.inputs.empty())
      call.inputs = {command.input.empty() && isGivenTest ? "%s" : command.input};
    for (const std::string& input : call.inputs)
      if (input != "%s")
        throw InputError(fmt::format("it reads {}, not the test's own file",
                                     input.empty() ? "another command's output" : input));
    if (seen_.insert(commandLineOf(call.arguments)).second)
      test_.runs.push_back({line_, std::move(call.arguments)});
  } catch (const InputError& error) {
    skip(error.what());
  }

  const std::string& path_;
  llvm::StringRef text_;
  bool expectsErrors_;
  llvm::StringSet<> seen_;
  unsigned line_ = 0; ///< Where the command in hand starts.
  LitTest test_;
};

} // namespace

LitTest readLitTest(const std::string& path, std::string_view text) {
  return Reader(path, text).read();
}

Result unknownResultOf(const Skip& skip) {
  Result result;
  result.file = skip.file;
  result.run = skip.run;
  result.outcome.reason = "the test cannot be run: " + skip.reason;
  result.judgement = usualJudgement(Verdict::Unknown);
  return result;
}

} // namespace assay
