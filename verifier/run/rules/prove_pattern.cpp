#include "verifier/run/rules/prove_pattern.h"

#include "verifier/run/rules/advise.h"
#include "verifier/run/rules/sweep.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include <map>

namespace assay {
namespace {

using namespace patterns;

/// Each typing has one timeout, and a rule so many in all.
constexpr double timeoutsPerRule = 10;

Deadline after(double seconds) { return Deadline::after(Deadline::Seconds(seconds)); }

/// Hides the steps inside constant expressions, and gives the rest the names that the user wrote.
void showAsWritten(std::vector<ShownValue>& values, const Pattern& pattern) {
  std::erase_if(values, [](const ShownValue& shown) {
    return shown.name.size() > 1 && llvm::isDigit(shown.name[1]);
  });
  llvm::StringSet<> names;
  for (const patterns::Node& node : pattern.nodes)
    names.insert(node.name);
  for (ShownValue& shown : values) {
    const std::string bare = llvm::StringRef(shown.name).drop_front().trim('"').str();
    for (const std::string& written : {bare, "%" + bare})
      if (names.contains(written))
        shown.name = written;
  }
}

/// The widest variable of a typing.
unsigned sizeOf(const Pattern& pattern, const Typing& typing) {
  unsigned widest = 0;
  for (WidthId id : variablesOf(pattern))
    widest = std::max(widest, typing[id]);
  return widest;
}

std::string describeWork(const Pattern& pattern, const Typings& typings) {
  std::string text = fmt::format(" ({} typings checked", typings.list.size());
  for (WidthId id : typings.shared)
    text += fmt::format("; the widest {} stands for the narrower", pattern.widths[id].name);
  return typings.list.size() > 1 || !typings.shared.empty() ? text + ")" : "";
}

/// The widths of its first variable at which a refuted pattern fails, and those at which it holds.
std::string listWidths(const Pattern& pattern, Sweep& sweep, Deadline deadline) {
  const std::vector<WidthId> variables = variablesOf(pattern);
  if (variables.size() > 1 && !pattern.isPair)
    return "";
  const std::vector<Typing>& typings = sweep.typings(Sharing::Off).list;
  if (typings.size() < 2)
    return "";
  std::map<unsigned, Verdict> verdicts;
  for (const Typing& typing : typings) {
    Verdict& known = verdicts.try_emplace(typing[variables[0]], Verdict::Proved).first->second;
    if (known != Verdict::Refuted)
      if (const Verdict found = sweep.decideAt(typing, {}, deadline).verdict;
          found != Verdict::Proved)
        known = found;
  }
  std::string text;
  for (auto [verdict, words] : {std::pair{Verdict::Refuted, "fails"},
                                {Verdict::Proved, "holds"},
                                {Verdict::Unknown, "is not decided"}}) {
    std::vector<unsigned> widths;
    for (auto [bits, found] : verdicts)
      if (found == verdict)
        widths.push_back(bits);
    if (!widths.empty())
      text += fmt::format("; {} {} {}", words,
                          variables.size() > 1 ? "with " + pattern.widths[variables[0]].name + " at"
                                               : "at",
                          describeWidths(widths));
  }
  return text;
}

} // namespace

Result blankResult(const Task& task, size_t index) {
  Result result;
  result.file = task.source.path;
  result.name = task.patterns.at(index)->name;
  return result;
}

Result provePattern(const Task& task, size_t index) {
  const Pattern& pattern = *task.patterns.at(index);
  Result result = blankResult(task, index);
  if (!pattern.unsupported.empty()) {
    result.outcome.reason = "not modelled: " + pattern.unsupported;
    if (pattern.isPair)
      result.outcome.reason += "; `assay check` takes the pair as it is";
    return result;
  }
  const auto start = std::chrono::steady_clock::now();
  const Deadline deadline = after(task.options.timeout * timeoutsPerRule);
  Sweep sweep(pattern, task.options);
  const Sharing sharing = task.options.encoding.shortcuts ? Sharing::On : Sharing::Off;
  Sweep::Finding finding = sweep.decideAll(sharing, {}, deadline);
  const Typings* typings = &sweep.typings(sharing);
  if (finding.outcome.verdict == Verdict::Unknown && !typings->shared.empty()) {
    finding = sweep.decideAll(Sharing::Off, {}, deadline);
    typings = &sweep.typings(Sharing::Off);
  }

  Outcome& outcome = result.outcome = std::move(finding.outcome);
  result.scope = describeScope(pattern, sweep.allowed());
  if (outcome.verdict == Verdict::Proved)
    result.scope += describeWork(pattern, *typings);
  if (finding.stoppedAt && !variablesOf(pattern).empty()) {
    outcome.reason += fmt::format(" (at {})", describeTyping(pattern, *finding.stoppedAt));
    if (const unsigned size = sizeOf(pattern, *finding.stoppedAt);
        outcome.verdict == Verdict::Unknown && size > sizeOf(pattern, typings->list.front()))
      outcome.reason += fmt::format("; proved below i{}", size);
  }
  if (finding.stoppedAt && outcome.reason.starts_with("timeout"))
    result.instance = sweep.variations().print(*finding.stoppedAt);
  if (auto& example = outcome.counterexample)
    for (auto* values : {&example->inputs, &example->source.values, &example->target.values})
      showAsWritten(*values, pattern);
  result.seconds = Deadline::Seconds(std::chrono::steady_clock::now() - start).count();
  return result;
}

Result adviseOnPattern(const Pattern& pattern, Verdict verdict, const CheckOptions& options) {
  Result result;
  Sweep sweep(pattern, options);
  if (verdict == Verdict::Refuted)
    result.outcome.reason =
        listWidths(pattern, sweep, after(options.timeout).share(pattern.isPair ? 1 : 0.1));

  const std::vector<Proposal> proposals =
      sweep.variations().propose(sweep.typings(Sharing::On).list.at(0));
  std::optional<Typing> lastFailure;
  const auto trial = [&](llvm::ArrayRef<size_t> chosen, Deadline deadline) {
    if (lastFailure)
      if (Outcome outcome = sweep.decideAt(*lastFailure, chosen, deadline);
          outcome.verdict != Verdict::Proved)
        return outcome;
    // Other changes may bring in operations for which a wide proof says nothing of a narrow one.
    const bool keepsSharing = llvm::all_of(chosen, [&](size_t index) {
      using enum Proposal::Kind;
      return !llvm::is_contained({Assume, AddFlag}, proposals[index].kind);
    });
    Sweep::Finding finding =
        sweep.decideAll(keepsSharing ? Sharing::On : Sharing::Off, chosen, deadline);
    if (finding.outcome.verdict == Verdict::Refuted)
      lastFailure = finding.stoppedAt;
    return std::move(finding.outcome);
  };
  // What was asked for has as long as the rule itself.
  CheckOptions budget = options;
  if (verdict == Verdict::Proved || options.repairShare == 1)
    budget.timeout *= timeoutsPerRule;
  result.advice = advise(proposals, trial, verdict, budget);
  return result;
}

} // namespace assay
