#include "verifier/cli/options.h"

#include "verifier/cli/output.h"
#include "verifier/input/errors.h"
#include "verifier/input/names.h"
#include "verifier/report/html/page.h"
#include "verifier/report/json.h"
#include "verifier/report/junit.h"
#include "verifier/report/markdown.h"
#include "verifier/report/sarif.h"

#include <fmt/format.h>
#include <llvm/ADT/BitVector.h>
#include <llvm/ADT/StringExtras.h>

#include <filesystem>
#include <utility>

namespace assay {
namespace {

using Text = const std::string&;

template <typename Number> Number numberIn(Text text, Number least, Number most) {
  Number number{};
  bool parsed = false;
  if constexpr (std::is_integral_v<Number>)
    parsed = llvm::to_integer(text, number, 10);
  else
    parsed = llvm::to_float(text, number);
  if (!parsed || !(number >= least && number <= most))
    throw InputError(fmt::format("expected a number from {} to {}, not `{}`", least, most, text));
  return number;
}

unsigned trips(Text text) { return numberIn(text, 0U, 100'000U); }

std::vector<unsigned> widthsIn(Text text) {
  constexpr unsigned widest = 1024;
  llvm::BitVector widths(widest + 1);
  for (llvm::StringRef range : llvm::split(text, ',')) {
    auto [first, last] = range.split('-');
    unsigned from = numberIn(first.trim().str(), 1U, widest);
    unsigned to = range.contains('-') ? numberIn(last.trim().str(), from, widest) : from;
    widths.set(from, to + 1);
  }
  return {widths.set_bits_begin(), widths.set_bits_end()};
}

/// As a report or the IR spells it.
std::string functionName(llvm::StringRef text) {
  text.consume_front("@");
  if (text.size() > 2 && text.starts_with('"') && text.ends_with('"'))
    text = text.drop_front().drop_back();
  return unescapedName(text);
}

ShuffleMaskMeaning maskMeaning(Text text) {
  if (text != "poison" && text != "undef")
    throw InputError(fmt::format("expected `poison` or `undef`, not `{}`", text));
  return text == "undef" ? ShuffleMaskMeaning::Undef : ShuffleMaskMeaning::Poison;
}

/// Sets the pipeline or the command, which go with each other.
void transformWith(Invocation& invocation, std::string Transformation::* part, Text text) {
  std::optional<Transformation>& transformation = invocation.check.transformation;
  if (!transformation)
    transformation.emplace();
  if (transformation->rule || !std::exchange((*transformation).*part, text).empty())
    throw InputError("it can be given only once, and not with --rule");
}

void transformWith(Invocation& invocation, Transformation transformation) {
  if (invocation.check.transformation)
    throw InputError("it can be given only once, and not with --passes or --opt");
  invocation.check.transformation = std::move(transformation);
}

Shard shardIn(Text text) {
  const auto [index, count] = llvm::StringRef(text).split('/');
  if (count.empty())
    throw InputError(fmt::format("expected the likes of 2/8, not `{}`", text));
  const unsigned shards = numberIn(count.str(), 1U, 100'000U);
  return {numberIn(index.str(), 1U, shards), shards};
}

constexpr bool incidental = false; ///< For Option::bearsOnResults.
constexpr unsigned searching = InReduce | InExplore;
constexpr unsigned onFiles = InCheck | InCase | searching;
constexpr unsigned running = InCheck | InApply | InProve | InGate | searching;
constexpr unsigned reporting = InCheck | InProve | InGate | InMerge;
constexpr unsigned checking = running | InCase;

constexpr Option allOptions[] = {
    {"passes", "PIPELINE", onFiles, "run these passes, as opt or mlir-opt would, and check them",
     [](Invocation& to, Text text) { transformWith(to, &Transformation::pipeline, text); }},
    // A case may come from anyone, so it cannot name code to run.
    {"load-pass-plugin", "LIB", running, "let a pipeline name the passes of this plugin",
     [](Invocation& to, Text text) { to.passPlugins.push_back(std::filesystem::absolute(text)); }},
    {"load-dialect-plugin", "LIB", running, "read the MLIR dialects of this plugin",
     [](Invocation& to, Text text) {
       to.check.machine.mlir.dialectPlugins.push_back(std::filesystem::absolute(text));
     }},
    {"lower-with", "PIPELINE", checking,
     "give MLIR ops the meaning of what these passes make of them",
     [](Invocation& to, Text text) { to.check.machine.mlir.lowering = text; }},
    {"opt", "COMMAND", InCheck | InGate | searching,
     "pipe the IR through this shell command, and check it",
     [](Invocation& to, Text text) { transformWith(to, &Transformation::command, text); }},
    {"mtriple", "TRIPLE", onFiles | InApply, "the target triple, in place of the file's",
     [](Invocation& to, Text text) { to.check.machine.triple = text; }},
    {"mattr", "FEATURES", onFiles, "target features for --passes, such as +neon,+fullfp16",
     [](Invocation& to, Text text) {
       std::string& features = to.check.machine.features;
       features += (features.empty() ? "" : ",") + text;
     }},
    {"mcpu", "CPU", onFiles, "the processor for functions that name none",
     [](Invocation& to, Text text) { to.check.machine.cpu = text; }},
    {"data-layout", "LAYOUT", onFiles, "the data layout, in place of the file's",
     [](Invocation& to, Text text) { to.check.machine.layout = text; }},
    {"aa-pipeline", "ANALYSES", onFiles, "the alias analyses for --passes, or `none`",
     [](Invocation& to, Text text) { to.aliasAnalyses = text; }},
    {"rule", "RULE", onFiles | InApply, "run this rule file or built-in rule, and check it",
     [](Invocation& to, Text text) {
       // It is looked up once all the options are known.
       transformWith(to, {Rule{text, "", false, {}, {}}, ""});
     }},
    {"widths", "LIST", onFiles | InApply | InProve,
     "the integer widths for a rule file, such as 1-16 or 8,32",
     [](Invocation& to, Text text) { to.check.widths = widthsIn(text); }},
    {"repair", "", InCheck | InApply | InProve,
     "look for proved fixes for as long as a proof may take",
     [](Invocation& to, Text) { to.repair = true; }},
    {"no-repair", "", InCheck | InApply | InProve, "do not look for fixes",
     [](Invocation& to, Text) { to.repair = false; }},
    {"strengthen", "", InCheck | InProve, "list flags to add and preconditions to drop",
     [](Invocation& to, Text) { to.check.strengthen = true; }},
    {"o", "OUT", InApply, "write the new IR here; binary if OUT ends in .bc or .mlirbc",
     [](Invocation& to, Text text) { to.outputPath = text; }},
    {"o", "OUT", InReduce, "write the reduced case here",
     [](Invocation& to, Text text) { to.outputPath = text; }, incidental},
    {"o", "DIR", InExplore, "save the reduced cases here (default: faults)",
     [](Invocation& to, Text text) { to.faultDirectory = text; }, incidental},
    {"time-limit", "SECONDS", searching, "stop after this long (default for explore: 60)",
     [](Invocation& to, Text text) { to.search.seconds = numberIn(text, 0.001, 1e8); }, incidental},
    {"seed", "N", InExplore, "the start of the random choices (default: 1)",
     [](Invocation& to, Text text) { to.search.seed = numberIn(text, 0UL, UINT64_MAX); },
     incidental},
    {"max-faults", "N", InExplore, "stop after this many distinct faults",
     [](Invocation& to, Text text) { to.search.faults = numberIn(text, 1U, UINT32_MAX); },
     incidental},
    {"max-mutants", "N", InExplore, "stop after this many mutants",
     [](Invocation& to, Text text) { to.search.mutants = numberIn(text, 1U, UINT32_MAX); },
     incidental},
    {"func", "NAME", (onFiles & ~InExplore) | InApply, "take only this function; may be repeated",
     [](Invocation& to, Text text) { to.check.onlyFunctions.push_back(functionName(text)); }},
    {"src-fn", "NAME", InCheck | InCase,
     "the source function of the one pair to check (default: src)",
     [](Invocation& to, Text text) { to.check.sourceFunction = functionName(text); }},
    {"tgt-fn", "NAME", InCheck | InCase,
     "the target function of the one pair to check (default: tgt)",
     [](Invocation& to, Text text) { to.check.targetFunction = functionName(text); }},
    {"require-change", "", InCheck | InCase | InApply | InGate,
     "a rule or pass that changes nothing is an error",
     [](Invocation& to, Text) { to.requireChange = true; }},
    {"bidirectional", "", checking, "the source must also refine the target",
     [](Invocation& to, Text) { to.check.bidirectional = true; }},
    {"disable-undef-input", "", checking, "assume that no input is undef",
     [](Invocation& to, Text) { to.check.encoding.undefInputs = false; }},
    {"disable-poison-input", "", checking, "assume that no input is poison",
     [](Invocation& to, Text) { to.check.encoding.poisonInputs = false; }},
    {"shuffle-mask", "poison|undef", checking,
     "what an undefined mask lane gives (default: poison)",
     [](Invocation& to, Text text) { to.check.encoding.shuffleMask = maskMeaning(text); }},
    {"strict", "", checking, "a proof that needs a fast-math licence is `unknown`",
     [](Invocation& to, Text) { to.check.encoding.fastMathLicences = false; }},
    {"paranoid", "", checking & ~searching,
     "decide again without simplifications and shortcuts, and compare",
     [](Invocation& to, Text) { to.check.paranoid = true; }},
    {"unroll", "N", checking, "follow each loop for N trips",
     [](Invocation& to, Text text) {
       to.check.encoding.sourceUnroll = to.check.encoding.targetUnroll = trips(text);
     }},
    {"src-unroll", "N", checking, "the same, for the source alone",
     [](Invocation& to, Text text) { to.check.encoding.sourceUnroll = trips(text); }},
    {"tgt-unroll", "N", checking, "the same, for the target alone",
     [](Invocation& to, Text text) { to.check.encoding.targetUnroll = trips(text); }},
    {"timeout", "SECONDS", checking, "processor time for each function (default: 10; explore: 1)",
     [](Invocation& to, Text text) { to.check.timeout = numberIn(text, 0.001, 1e6); }},
    {"smt-to", "MILLISECONDS", checking, "the same, in milliseconds",
     [](Invocation& to, Text text) { to.check.timeout = numberIn(text, 1.0, 1e9) / 1000; }},
    {"j", "N", running, "the number of worker processes (default: all cores)",
     [](Invocation& to, Text text) { to.resources.workers = numberIn(text, 1U, 1000U); },
     incidental},
    {"memory", "MEGABYTES", running, "the memory for each worker (default: 4096)",
     [](Invocation& to, Text text) { to.resources.megabytes = numberIn(text, 32U, 1U << 24); }},
    {"baseline", "FILE", InGate | InMerge, "let the faults and unknowns in this file pass",
     [](Invocation& to, Text text) { to.baselinePath = text; }, incidental},
    {"update-baseline", "", InGate | InMerge, "write this run's faults and unknowns to that file",
     [](Invocation& to, Text) { to.updatesBaseline = true; }, incidental},
    {"shard", "I/N", InGate, "run the Ith of N parts of the cases, for `assay merge`",
     [](Invocation& to, Text text) { to.shard = shardIn(text); }, incidental},
    {"cache-dir", "DIR", InCheck | InGate, "keep results here (default: ~/.cache/assay)",
     [](Invocation& to, Text text) {
       makeDirectory(text);
       to.cacheDirectory = text;
     },
     incidental},
    {"no-cache", "", checking, "neither use nor keep the results of other runs",
     [](Invocation& to, Text) { to.check.usesCache = false; }, incidental},
    {"json", "FILE", running | InMerge, "write a JSON report; `-` is standard output",
     [](Invocation& to, Text text) { to.reports["json"] = {text, wholeJsonReport}; }, incidental},
    {"junit", "FILE", reporting, "write JUnit XML",
     [](Invocation& to, Text text) { to.reports["junit"] = {text, junitReport}; }, incidental},
    {"sarif", "FILE", reporting, "write SARIF, with source lines",
     [](Invocation& to, Text text) { to.reports["sarif"] = {text, sarifReport}; }, incidental},
    {"markdown", "FILE", reporting, "write a summary for a pull request",
     [](Invocation& to, Text text) { to.reports["markdown"] = {text, markdownReport}; },
     incidental},
    {"html", "FILE", reporting, "write one page that draws each counterexample",
     [](Invocation& to, Text text) { to.reports["html"] = {text, htmlReport}; }, incidental},
    {"reproducer", "DIR", InCheck | InGate, "write files for a bug report on each fault",
     [](Invocation& to, Text text) {
       makeDirectory(to.reproducerDirectory = text);
       to.check.reproduces = true;
     }},
    {"dump-smt", "DIR", InCheck | InGate, "write each changed function's claim in SMT-LIB",
     [](Invocation& to, Text text) {
       makeDirectory(to.smtDirectory = text);
       to.check.dumpsSmt = true;
     }},
    {"quiet", "", checking | InMerge, "print no proved result and no counterexample",
     [](Invocation& to, Text) { to.quiet = true; }, incidental},
    {"help", "", running | InRules | InMerge, "print this help",
     [](Invocation& to, Text) { to.help = true; }},
    {"h", "", running | InRules | InMerge, "the same",
     [](Invocation& to, Text) { to.help = true; }},
};

} // namespace

std::vector<Option> optionsFor(OptionPlace place) {
  std::vector<Option> options;
  for (const Option& option : allOptions)
    if (option.places & place)
      options.push_back(option);
  return options;
}

} // namespace assay
