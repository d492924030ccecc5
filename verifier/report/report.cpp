#include "verifier/report/report.h"

#include <algorithm>
#include <map>

namespace assay {
namespace {

constexpr size_t reasonsShown = 5;

int urgencyOf(const Result& result) {
  const int rank = isFault(result.outcome.verdict)             ? 3
                   : result.outcome.verdict != Verdict::Proved ? 2
                                                               : result.changed;
  return isFailure(result) ? rank + 4 : rank;
}

} // namespace

std::vector<const Result*> byUrgency(std::span<const Result> results) {
  std::vector<const Result*> sorted;
  sorted.reserve(results.size());
  for (const Result& result : results)
    sorted.push_back(&result);
  std::ranges::sort(sorted, {},
                    [](const Result* result) { return std::pair(-urgencyOf(*result), result); });
  return sorted;
}

std::vector<std::pair<size_t, std::string>> commonestReasons(std::span<const Result> results) {
  std::map<std::string_view, size_t> counts;
  for (const Result& result : results)
    if (result.outcome.verdict == Verdict::Unknown)
      ++counts[result.outcome.reason];
  std::vector<std::pair<size_t, std::string>> reasons;
  reasons.reserve(counts.size());
  for (auto [reason, count] : counts)
    reasons.emplace_back(count, reason);
  std::ranges::sort(reasons, [](const auto& left, const auto& right) {
    return std::tie(right.first, left.second) < std::tie(left.first, right.second);
  });
  reasons.resize(std::min(reasons.size(), reasonsShown));
  return reasons;
}

size_t passedCases(const Report& report) {
  std::map<std::string_view, bool> failed;
  for (const Result& result : report.results)
    failed[result.file] |= isFailure(result);
  return std::ranges::count_if(failed, [](const auto& file) { return !file.second; });
}

ExitStatus exitStatusOf(const Report& report) {
  if (!report.errors.empty())
    return ExitStatus::BadInput;
  if (!report.complete)
    return ExitStatus::Interrupted;
  if (!report.cases)
    return exitStatusOf(report.results);
  return std::ranges::any_of(report.results, isFailure) ? ExitStatus::Fault : ExitStatus::Success;
}

} // namespace assay
