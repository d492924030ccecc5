#include "verifier/cli/command_line.h"

#include "verifier/cli/commands.h"
#include "verifier/cli/help.h"
#include "verifier/cli/output.h"
#include "verifier/cli/parse_arguments.h"
#include "verifier/input/errors.h"
#include "verifier/input/nearest_name.h"
#include "verifier/solve/z3_solver.h"

#include <fmt/format.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Threading.h>

namespace assay {
namespace {

constexpr std::string_view aboutFiles =
    "Files are LLVM IR (.ll, .bc) or MLIR (.mlir, .mlirbc); `-` is standard input.\n";
constexpr std::string_view aboutRules = "A RULE is one that `assay rules` lists, or a file: .opt, "
                                        ".pdll, .pdl, or @src and @tgt in IR.\n";
constexpr std::string_view aboutGates =
    "Exit status: 0 if every verdict is the expected one; 1 if not; 2 usage or input error.\n";

constexpr Command commands[] = {
    {"check",
     InCheck,
     check,
     "  assay check PAIR                       check @src against @tgt (also @src1, @src_x, ...)\n"
     "  assay check BEFORE AFTER               check the functions of the same name\n"
     "  assay check DIR                        check each pair, and each X.src.ll with X.tgt.ll\n"
     "  assay check --passes PIPELINE FILE...  run LLVM's or MLIR's passes, and check them\n"
     "  assay check --opt COMMAND FILE...      the same for any optimiser\n"
     "  assay check --rule RULE FILE...        the same for a rule\n",
     "  assay check before.ll after.ll --json report.json\n"
     "  assay check --passes instcombine,vector-combine --mtriple aarch64 kernel.ll\n",
     {aboutFiles, aboutRules, aboutVerdicts}},
    {"apply",
     InApply,
     apply,
     "  assay apply --rule RULE FILE [-o OUT]  rewrite, and keep the changes that are proved\n",
     "  assay apply --rule widen-shuffle corpus/widen-shuffle/swap-halves.ll\n",
     {"The new IR goes to standard output or OUT, and the report to standard error.\n", aboutFiles,
      aboutRules, aboutVerdicts}},
    {"prove",
     InProve,
     prove,
     "  assay prove RULE...                    prove a rule itself, over a printed scope\n",
     "  assay prove widen-shuffle widen-shuffle:unaligned\n"
     "  assay prove --strengthen rules.opt\n"
     "  assay prove --widths 1-64 pair.ll\n",
     {aboutRules, aboutVerdicts}},
    {"rules",
     InRules,
     listRules,
     "  assay rules                            list the built-in rules and their variants\n",
     "  assay rules\n",
     {"A variant is written RULE:VARIANT. A flawed one is there to be refuted.\n"}},
    {"gate",
     InGate,
     gate,
     "  assay gate DIR...                      run cases and lit tests, and fail on the "
     "unexpected\n",
     "  assay gate corpus\n"
     "  assay gate test --baseline known.txt --update-baseline\n"
     "  assay gate test --baseline known.txt --shard 2/8 --json shard-2.json\n",
     {"A case may state `; expect: VERDICT` and `; flags: OPTIONS`, with `//` in MLIR.\n",
      aboutGates}},
    {"merge",
     InMerge,
     merge,
     "  assay merge REPORT...                  join the JSON reports of a gate's shards\n",
     "  assay merge shard-*.json --baseline known.txt --html report.html\n",
     {aboutGates}},
    {"reduce",
     InReduce,
     reduce,
     "  assay reduce --passes PIPELINE FILE    shrink FILE while it still fails; also --rule, "
     "--opt\n"
     "  assay reduce CASE                      the same with the options that a gate case states\n",
     "  assay reduce --passes instcombine,my-pass big.ll -o small.ll\n",
     {aboutFiles, "Exit status: 0 if a case was written; 2 if the file shows no fault, or on any "
                  "other error.\n"}},
    {"explore",
     InExplore,
     explore,
     "  assay explore --rule RULE SEEDS...     mutate seeds to find faults; also --passes, --opt\n",
     "  assay explore --rule widen-shuffle:unaligned corpus/seeds/shuffle.ll --max-faults 1\n",
     {"SEEDS are files of IR, or directories of them.\n",
      "Exit status: 0 if no fault was found; 1 if one was; 2 on an error, or if nothing was "
      "changed.\n"}},
};

const Command& findCommand(const std::string& name) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (command.name == name)
      return command;
    names.emplace_back(command.name);
  }
  std::string hint = languageNamedBy(name) ? "; files go after one, such as `check`"
                                           : nearestNameHint(name, names);
  throw InputError(fmt::format("unknown command `{}`{}", name,
                               hint.empty() ? "; `assay --help` lists them" : hint));
}

ExitStatus dispatch(const std::vector<std::string>& arguments) {
  if (arguments.empty()) {
    printAside(generalHelp(commands));
    return ExitStatus::BadInput;
  }
  llvm::StringRef word = llvm::StringRef(arguments.front()).ltrim('-');
  if (word == "help" || word == "h") {
    print(arguments.size() > 1 ? helpFor(findCommand(arguments[1])) : generalHelp(commands));
    return ExitStatus::Success;
  }
  if (word == "man") {
    print(manPage(commands));
    return ExitStatus::Success;
  }
  if (word == "version") {
    print(fmt::format("assay {} (LLVM {}, Z3 {})\n", ASSAY_VERSION, LLVM_VERSION_STRING,
                      z3Version()));
    return ExitStatus::Success;
  }
  const Command& command = findCommand(arguments.front());
  Invocation defaults;
  defaults.resources.workers = llvm::hardware_concurrency().compute_thread_count();
  if (llvm::SmallString<128> caches; llvm::sys::path::cache_directory(caches))
    defaults.cacheDirectory = (caches + "/assay").str();
  if (command.place == InExplore)
    defaults.check.timeout = 1; // A mutant that is hard to prove is seldom wrong.
  Invocation invocation =
      parseArguments({arguments.begin() + 1, arguments.end()}, command.place, defaults);
  if (!invocation.help)
    return command.run(invocation);
  print(helpFor(command));
  return ExitStatus::Success;
}

} // namespace

ExitStatus runCommandLine(const std::vector<std::string>& arguments) {
  reserveStandardStreams();
  try {
    return dispatch(arguments);
  } catch (const std::exception& error) {
    printError(error.what());
    return ExitStatus::BadInput;
  }
}

} // namespace assay
