#include "verifier/gate/shards.h"

#include "verifier/gate/lit_test.h"
#include "verifier/input/errors.h"
#include "verifier/input/source.h"
#include "verifier/report/json.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>

#include <map>

namespace assay {
namespace {

Report readShard(const std::string& path) {
  const std::string text = sourceAt(path).read();
  try {
    Report report = readWholeJsonReport(text);
    if (!report.shard || !report.cases || report.shard->index - 1 >= report.shard->count)
      throw InputError("it is not a report of `assay gate --shard`");
    if (!report.complete)
      throw InputError("the shard was interrupted; run it again");
    return report;
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

/// Sorts by file, and keeps the order within each.
template <typename Item> void sortByFile(std::vector<Item>& items) {
  std::multimap<std::string, Item> sorted;
  for (Item& item : items)
    sorted.emplace(std::string(item.file), std::move(item));
  items.clear();
  for (auto& [file, item] : sorted)
    items.push_back(std::move(item));
}

/// The shards may have had no baseline.
void countFailedRuns(Report& report) {
  llvm::StringSet<> counted;
  for (const Result& result : report.results)
    counted.insert(result.file);
  for (const Skip& skip : report.skipped)
    if (!skip.run.empty()) {
      report.results.push_back(unknownResultOf(skip));
      *report.cases += counted.insert(skip.file).second;
    }
  std::erase_if(report.skipped, [](const Skip& skip) { return !skip.run.empty(); });
}

} // namespace

Report mergeShards(std::span<const std::string> paths, bool withBaseline) {
  Report whole{.results = {}, .cases = 0};
  std::optional<Shard> first;
  std::map<unsigned, std::string> seen;
  for (const std::string& path : paths) {
    Report part = readShard(path);
    const Shard& shard = *part.shard;
    if (!first)
      first = shard;
    if (shard.count != first->count || shard.plan != first->plan)
      throw InputError(fmt::format("{} and {} are not of one run: their cases, options or numbers "
                                   "of shards differ",
                                   paths.front(), path));
    if (!seen.try_emplace(shard.index, path).second)
      throw InputError(fmt::format("shard {}/{} is repeated, in {} and {}", shard.index,
                                   shard.count, seen[shard.index], path));
    llvm::move(part.results, std::back_inserter(whole.results));
    llvm::append_range(whole.errors, part.errors);
    llvm::append_range(whole.skipped, part.skipped);
    *whole.cases += *part.cases;
  }
  for (unsigned index = 1; index <= first.value().count; ++index)
    if (!seen.contains(index))
      throw InputError(fmt::format("shard {0}/{1} is missing; there are {2} of {1}", index,
                                   first->count, seen.size()));
  if (withBaseline)
    countFailedRuns(whole);
  sortByFile(whole.results);
  sortByFile(whole.skipped);
  return whole;
}

} // namespace assay
