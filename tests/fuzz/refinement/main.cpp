/// Compares the engine with an enumerator of all behaviours, on small random pairs.

#include "campaign.h"
#include "encoders/llvm/encode_pair.h"
#include "engines.h"
#include "enumerate/enumerate.h"
#include "generate/pair.h"
#include "shrink.h"
#include "tally.h"
#include "verifier/report/result.h"

#include <llvm/Analysis/CFG.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/BuryPointer.h>
#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/InitLLVM.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <sys/time.h>

#include <csignal>

namespace assay::fuzz {
namespace {

using Kind = Truth::Kind;

constexpr std::uint64_t quickPairs = 1000;
constexpr unsigned maxFaults = 5;
/// Only a pair that fails can show a wrong proof, so the time goes to those.
constexpr Deadline::Seconds timeToFail{0.04};
constexpr Deadline::Seconds timeToHold{0.01};
constexpr unsigned rarityOfHolding = 16;
/// An engine that takes this long has overlooked its deadline.
constexpr Deadline::Seconds slow{2};
constexpr std::array themeNames{"mixed", "numbers", "choices"};
constexpr std::array kindNames{"refines", "fails", "refines where tried", "unclear"};

Truth truthOf(const llvm::Module& pair, Bytes bytes) {
  return tryEverything(*pair.getFunction("src"), *pair.getFunction("tgt"), bytes);
}

bool hasLoop(const llvm::Function& function) {
  llvm::SmallVector<std::pair<const llvm::BasicBlock*, const llvm::BasicBlock*>> stepsBack;
  llvm::FindFunctionBackedges(function, stepsBack);
  return !stepsBack.empty();
}

/// An engine that hangs ends the run, with the pair's number and a trace.
void restartWatchdog() {
  constexpr itimerval limit{{}, {.tv_sec = 120, .tv_usec = 0}};
  std::signal(SIGPROF, [](int) { std::abort(); });
  setitimer(ITIMER_PROF, &limit, nullptr);
}

Outcome outcomeOf(const llvm::Module& pair, const Engine& engine,
                  Deadline::Seconds timeout = timeToFail) try {
  restartWatchdog();
  return engine.decide(
      [&](Graph& graph, const EncodingOptions& options) {
        return encodeLlvmPair(graph, *pair.getFunction("src"), *pair.getFunction("tgt"), options);
      },
      {.techniques = engine.techniques}, Deadline::after(timeout));
} catch (const std::exception& error) {
  return {.reason = std::string("internal error: ") + error.what()};
}

bool contradicts(const Outcome& outcome, Kind truth, const llvm::Module& pair) {
  switch (outcome.verdict) {
  case Verdict::Proved: return truth == Kind::Fails;
  case Verdict::Refuted:
    return (truth == Kind::RefinesWhereTried ? truthOf(pair, Bytes::All).kind : truth) ==
           Kind::Refines;
  default: return llvm::StringRef(outcome.reason).contains("internal error");
  }
}

std::string textOf(const llvm::Module& pair) {
  std::string text;
  llvm::raw_string_ostream(text) << pair;
  return text;
}

/// Shrinks the pair, and prints it as a case for the corpus.
void report(const llvm::Module& pair, const Engine& engine, Verdict wrong, std::string_view flags) {
  const std::unique_ptr<llvm::Module> small = shrink(pair, [&](const llvm::Module& smaller) {
    const Outcome outcome = outcomeOf(smaller, engine);
    return outcome.verdict == wrong &&
           contradicts(outcome, truthOf(smaller, Bytes::Few).kind, smaller);
  });
  const Truth truth = truthOf(*small, Bytes::Few);
  const Outcome outcome = outcomeOf(*small, engine);
  fmt::print(
      "; expect: {}\n; With {}, `{}` says {} at the stage {}: {}\n; Enumeration: {} {}\n{}\n",
      truth.kind == Kind::Fails ? "refuted" : "proved", flags, engine.name, nameOf(outcome.verdict),
      outcome.stage, outcome.reason, kindNames[static_cast<unsigned>(truth.kind)], truth.detail,
      textOf(*small));
  std::fflush(stdout);
}

/// While the watchdog is set, `std::clock` moves only in ticks.
Deadline::Seconds processorTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

class Fuzzer {
public:
  Fuzzer(std::vector<Engine> chosen, std::vector<Feature> wanted)
      : engines_(std::move(chosen)), wanted_(std::move(wanted)) {}

  void test(std::uint64_t seed, std::uint64_t number, bool isAlone) {
    const std::string flags = fmt::format("--seed {} --pair {}", seed, number);
    const llvm::PrettyStackTraceString onCrash(flags.c_str());
    auto context = std::make_unique<llvm::LLVMContext>();
    try {
      test(randomPair(*context, seed, number, wanted_), number, flags, isAlone);
    } catch (const PassCrashed&) {
      fmt::print("; With {}, a pass of LLVM crashes\n", flags);
      llvm::BuryPointer(std::move(context));
    }
  }

  unsigned faults() const { return faults_; }
  Tally& tally() { return tally_; }

private:
  void test(const Pair& made, std::uint64_t number, std::string_view flags, bool isAlone) {
    const llvm::Module* pair = made.module.get();
    const auto theme = static_cast<unsigned>(made.theme);
    if (isAlone)
      fmt::print("{}\n", textOf(*pair));
    if (llvm::verifyModule(*pair, &llvm::errs()))
      llvm::report_fatal_error("an invalid pair");
    charge("generator");
    const Truth truth = truthOf(*pair, Bytes::Few);
    charge("enumerator");
    tally_.add("enumerator", kindNames[static_cast<unsigned>(truth.kind)]);
    tally_.add(fmt::format("enumerator, {}", themeNames[theme]),
               kindNames[static_cast<unsigned>(truth.kind)]);
    if (truth.kind == Kind::Unclear)
      tally_.add("enumerator, unclear", truth.detail);
    // A table shows a misread operation even where the pair holds.
    const unsigned rarity =
        truth.kind == Kind::Fails || made.theme == Theme::Numbers ? 1 : rarityOfHolding;
    for (const auto& [index, engine] : llvm::enumerate(engines_)) {
      const std::uint64_t period = std::uint64_t{engine.periods[theme]} * rarity;
      const bool isItsTurn =
          isAlone || index == 0 || (period != 0 && (number + index) % period == 0);
      if (isItsTurn && (!engine.needsLoop || hasLoop(*pair->getFunction("src"))) &&
          !agrees(*pair, truth.kind, engine, flags))
        break;
    }
  }

  bool agrees(const llvm::Module& pair, Kind truth, const Engine& engine, std::string_view flags) {
    const Outcome outcome = outcomeOf(pair, engine, truth == Kind::Fails ? timeToFail : timeToHold);
    if (const Deadline::Seconds time = charge(engine.name); time > slow)
      fmt::print("; With {}, `{}` takes {:.0f} s\n", flags, engine.name, time.count());
    tally_.add(fmt::format("verdicts of {}", engine.name), nameOf(outcome.verdict));
    if (engine.name == "all" && outcome.verdict != Verdict::Unknown)
      tally_.add(fmt::format("stages of all, {}", nameOf(outcome.verdict)), outcome.stage);
    else if (engine.name == "all")
      tally_.add("stages of all, unknown", llvm::StringRef(outcome.reason).split(':').first);
    const bool isWrong = contradicts(outcome, truth, pair);
    if (isWrong) {
      ++faults_;
      report(pair, engine, outcome.verdict, flags);
    }
    charge("enumerator");
    return !isWrong;
  }

  /// Books the processor time since the last call.
  Deadline::Seconds charge(std::string_view part) {
    const Deadline::Seconds before = std::exchange(clock_, processorTime());
    tally_.add("time in ms", part, 1000 * (clock_ - before).count());
    return clock_ - before;
  }

  std::vector<Engine> engines_;
  std::vector<Feature> wanted_;
  Tally tally_;
  Deadline::Seconds clock_ = processorTime();
  unsigned faults_ = 0;
};

/// A run that seldom reaches a verdict would agree with anything.
bool isMeaningful(Tally& tally, std::uint64_t pairs) {
  const auto isCommon = [&](const char* row, const char* what) {
    return tally.count(row, what) >= static_cast<double>(pairs) / 8;
  };
  return isCommon("enumerator", "refines") && isCommon("enumerator", "fails") &&
         isCommon("verdicts of all", "proved") && isCommon("verdicts of all", "refuted");
}

} // namespace
} // namespace assay::fuzz

int main(int count, char** words) {
  using namespace assay::fuzz;
  namespace cl = llvm::cl;
  const llvm::InitLLVM stackTraces(count, words);
  llvm::EnablePrettyStackTrace();
  llvm::CrashRecoveryContext::Enable();
  Campaign campaign;
  cl::opt<std::uint64_t> single("pair", cl::desc("Print and try only the pair of this number"));
  cl::opt<std::string> only("engine", cl::desc("Try every pair with this engine alone"));
  cl::list<Feature> wanted(
      "with", cl::CommaSeparated, cl::desc("Make only programs with these features"),
      cl::values(clEnumValN(Feature::Undef, "undef", ""), clEnumValN(Feature::Freeze, "freeze", ""),
                 clEnumValN(Feature::Products, "products", ""),
                 clEnumValN(Feature::Vectors, "vectors", ""),
                 clEnumValN(Feature::Branches, "branches", ""),
                 clEnumValN(Feature::Loops, "loops", ""), clEnumValN(Feature::Memory, "memory", ""),
                 clEnumValN(Feature::Heap, "heap", ""), clEnumValN(Feature::Calls, "calls", ""),
                 clEnumValN(Feature::Numbers, "numbers", ""),
                 clEnumValN(Feature::Choices, "choices", "")));
  cl::ParseCommandLineOptions(count, words);

  std::vector<Engine> chosen;
  for (const Engine& engine : allEngines())
    if (only.empty() || engine.name == only.getValue())
      chosen.push_back(engine);
  if (chosen.empty()) {
    fmt::print(stderr, "there is no engine `{}`\n", only.getValue());
    return 2;
  }

  Fuzzer fuzzer(std::move(chosen), {wanted.begin(), wanted.end()});
  std::uint64_t pairs = 0;
  if (single.getNumOccurrences() > 0)
    fuzzer.test(campaign.seed(), single + pairs++, /*isAlone=*/true);
  else
    while (campaign.goesOn(pairs, quickPairs) && fuzzer.faults() < maxFaults)
      fuzzer.test(campaign.seed(), pairs++, /*isAlone=*/false);
  fuzzer.tally().print();
  fmt::print("{} pairs, {} disagreements\n", pairs, fuzzer.faults());
  if (pairs >= quickPairs && only.empty() && wanted.empty() &&
      !isMeaningful(fuzzer.tally(), pairs)) {
    fmt::print("too few pairs were decided each way\n");
    return 1;
  }
  return fuzzer.faults() == 0 ? 0 : 1;
}
