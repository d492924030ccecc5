#include "verifier/run/comparison.h"

#include "encoders/semantics/assumptions.h"
#include "verifier/input/errors.h"
#include "verifier/input/nearest_name.h"
#include "verifier/input/passes/transform.h"
#include "verifier/refine/decide.h"
#include "verifier/refine/smt_lib.h"
#include "verifier/refine/stage.h"
#include "verifier/run/culprit.h"
#include "verifier/run/limits.h"
#include "verifier/run/reproduce/reproducer.h"
#include "verifier/run/time_limit.h"

#include <fmt/format.h>

#include <algorithm>

namespace assay {
namespace {

std::unique_ptr<Program> makeTarget(const Task& task, const Program& source) {
  if (task.target)
    return source.loadTarget(*task.target);
  if (!task.options.transformation)
    return nullptr;
  std::unique_ptr<Program> target;
  runUnderTest(task, source,
               [&] { target = transform(source, task.source, *task.options.transformation); });
  return target;
}

bool holdsPair(const Program& program) {
  return std::ranges::count(program.functions(), "src") &&
         std::ranges::count(program.functions(), "tgt");
}

} // namespace

void settle(Result& result, const ObligationEncoder& forward, const ObligationEncoder& reverse,
            const CheckOptions& options, const Deadline& latest) {
  const TimeLimit limit(checkLimit(options), Running::OwnCode);
  auto start = std::chrono::steady_clock::now();
  const Deadline deadline = latest.within(Deadline::Seconds(options.timeout));
  result.outcome = decide(forward, options.encoding, deadline);
  if (reverse && result.outcome.verdict != Verdict::Refuted) {
    EncodingOptions swapped = options.encoding;
    std::swap(swapped.sourceUnroll, swapped.targetUnroll);
    Outcome back = decide(reverse, swapped, deadline);
    if (back.verdict == Verdict::Proved) {
      addAssumptions(result.outcome.assumptions, back.assumptions);
    } else if (back.verdict == Verdict::Refuted || result.outcome.verdict != Verdict::Unknown) {
      back.reason = "with source and target swapped, " + back.reason;
      result.outcome = std::move(back);
    }
  }
  result.seconds = Deadline::Seconds(std::chrono::steady_clock::now() - start).count();
}

Comparison::Comparison(const Task& task, const Program& source)
    : task_(task), source_(source), target_(makeTarget(task, source)), pairings_(pair()) {
  const std::vector<std::string>& only = task.options.onlyFunctions;
  if (only.empty())
    return;
  std::erase_if(pairings_,
                [&](Pairing pairing) { return !std::ranges::count(only, nameOf(pairing)); });
}

std::vector<Pairing> Comparison::pair() const {
  const CheckOptions& options = task_.options;
  const std::vector<std::string>& sources = source_.functions();
  auto named = [&](const std::string& source, const std::string& target) {
    const std::string& targetPath = task_.target ? task_.target->path : task_.source.path;
    return std::vector<Pairing>{{findFunction(source, sources, task_.source.path),
                                 findFunction(target, this->target().functions(), targetPath)}};
  };
  if (!options.sourceFunction.empty())
    return named(options.sourceFunction, options.targetFunction);
  if (target_) {
    refuseAmbiguity();
    return pairByName(sources, target_->functions());
  }
  std::vector<Pairing> pairings = pairByPrefix(sources);
  if (task_.found || std::ranges::any_of(pairings, &Pairing::complete))
    return pairings;
  if (pairings.empty()) {
    const std::string hint = nearestNameHint("src", sources, "@");
    throw InputError(fmt::format(
        "{} defines no function `@src`{}", task_.source.path,
        hint.empty() ? "; a file without a pair needs a second file, --passes, --opt or --rule"
                     : hint));
  }
  // Looking for the first pair gives the error that says which half is missing.
  std::string suffix = nameOf(pairings.front()).substr(3);
  return named("src" + suffix, "tgt" + suffix);
}

void Comparison::refuseAmbiguity() const {
  if (task_.target && !task_.found && task_.options.onlyFunctions.empty() && holdsPair(source_) &&
      holdsPair(*target_))
    throw InputError(fmt::format(
        "ambiguous: {} and {} each hold both @src and @tgt; check them one at a time or name their "
        "directory, or choose the functions to compare with --func",
        task_.source.path, task_.target->path));
}

const std::string& Comparison::nameOf(Pairing pairing) const {
  return pairing.source ? source_.functions()[*pairing.source]
                        : target().functions()[*pairing.target];
}

Result Comparison::blankResult(Pairing pairing) const {
  Result result;
  result.file = task_.source.path;
  result.name = nameOf(pairing);
  return result;
}

std::vector<Result> Comparison::survey() const {
  std::vector<std::pair<size_t, size_t>> complete;
  for (Pairing pairing : pairings_)
    if (pairing.complete())
      complete.emplace_back(*pairing.source, *pairing.target);
  if (complete.empty() && task_.target && !task_.found && task_.options.onlyFunctions.empty())
    throw InputError(fmt::format("{} and {} define no function of the same name; choose a pair "
                                 "with --src-fn and --tgt-fn",
                                 task_.source.path, task_.target->path));
  std::vector<bool> unchanged = source_.unchanged(target(), complete);

  std::vector<Result> results;
  auto isUnchanged = unchanged.begin();
  for (Pairing pairing : pairings_) {
    Result& result = results.emplace_back(blankResult(pairing));
    if (!pairing.complete()) {
      result.outcome.reason =
          fmt::format("the function is only in the {}", pairing.source ? "source" : "target");
    } else if (*isUnchanged++) {
      result.changed = false;
      result.outcome.verdict = Verdict::Proved;
      result.outcome.stage = assay::nameOf(Stage::Identity);
    }
  }
  return results;
}

Result Comparison::decide(size_t index, const CheckOptions& options) const {
  Pairing pairing = pairings_.at(index);
  size_t before = pairing.source.value();
  size_t after = pairing.target.value();
  Result result = blankResult(pairing);
  settle(result, source_, before, target(), after, options);
  if (task_.showsInstances && result.outcome.verdict != Verdict::Proved)
    result.instance = source_.printFunction(before) + "=>\n" + target().printFunction(after);
  if (result.outcome.verdict == Verdict::Refuted) {
    result.sourceCode = source_.printFunction(before);
    result.targetCode = target().printFunction(after);
    if (options.reproduces)
      result.attachments = reproducerOf(task_, result, source_, before, target(), after);
  }
  return result;
}

std::string Comparison::smtLib(size_t index) const {
  const Pairing pairing = pairings_.at(index);
  const TimeLimit limit(checkLimit(task_.options), Running::OwnCode);
  return smtLibOf(source_.encoder(pairing.source.value(), target(), pairing.target.value()),
                  task_.options.encoding);
}

Variations Comparison::variations(size_t index) const {
  Pairing pairing = pairings_.at(index);
  return source_.variations(pairing.source.value(), target(), pairing.target.value());
}

Result Comparison::blame(size_t index) const {
  Result result;
  result.culprit = findCulprit(task_, source_, pairings_.at(index).source.value());
  return result;
}

void settle(Result& result, const Program& source, size_t before, const Program& target,
            size_t after, const CheckOptions& options, const Deadline& latest) {
  settle(result, source.encoder(before, target, after),
         options.bidirectional ? target.encoder(after, source, before) : nullptr, options, latest);
}

Result decideTheorem(const Task& task) {
  Result result;
  result.name = task.theorem->name;
  settle(result, task.theorem->encode, nullptr, task.options);
  return result;
}

} // namespace assay
