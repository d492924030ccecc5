#include "verifier/gate/baseline.h"

#include "verifier/input/errors.h"
#include "verifier/input/source.h"
#include "verifier/report/escape.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <set>

namespace assay {
namespace {

namespace fs = std::filesystem;

constexpr llvm::StringRef header = "assay baseline 1";

fs::path normalPath(const std::string& path) { return fs::absolute(path).lexically_normal(); }

} // namespace

Baseline::Baseline(const std::string& path, bool updated)
    : directory_(normalPath(path).parent_path()), updated_(updated) {
  if (updated && !fs::exists(path))
    return;
  const std::string text = sourceAt(path).read();
  unsigned number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.rtrim('\r');
    if (++number == 1 && !text.empty() && line.trim() != header)
      throw InputError(fmt::format("{} is no baseline that this version reads: its first line is "
                                   "not `{}`",
                                   path, header.str()));
    if (number == 1 || line.trim().empty())
      continue;
    const auto fields = llvm::to_vector(llvm::split(line, '\t'));
    const std::optional<Verdict> verdict = verdictNamed(fields.back().trim());
    if (fields.size() != 4 || !verdict)
      throw InputError(
          fmt::format("{}:{}: expected a file, a function, a run and a verdict, with tabs between",
                      path, number));
    entries_[{fields[0].str(), fields[1].str(), fields[2].str()}] = *verdict;
  }
}

Baseline::Key Baseline::keyOf(const Result& result) const {
  return {printable(normalPath(result.file).lexically_relative(directory_).string()),
          printable(result.name), printable(result.run)};
}

void Baseline::judge(Result& result) const {
  if (!result.judgement || result.judgement->stated)
    return;
  const Verdict verdict = result.outcome.verdict;
  const auto entry = entries_.find(keyOf(result));
  result.judgement = usualJudgement(verdict);
  if (result.judgement->standing == Standing::Passed) {
    if (entry != entries_.end() && !updated_)
      result.judgement->standing = Standing::Improved;
  } else if (updated_) {
    result.judgement = {Standing::Known};
  } else if (entry != entries_.end()) {
    // A known fault that the engine no longer reaches is nothing that a change broke.
    if (verdict == entry->second || verdict == Verdict::Unknown)
      result.judgement = {Standing::Known};
    else
      result.judgement->expected = fmt::format("{}, as in the baseline", nameOf(entry->second));
  }
}

std::string Baseline::textAfter(const Report& report) const {
  std::set<std::string> covered;
  for (const Result& result : report.results)
    covered.insert(keyOf(result)[0]);
  std::map<Key, Verdict> entries = entries_;
  std::erase_if(entries, [&](const auto& entry) {
    const std::string& file = entry.first[0];
    // A name with an escape in it is not the name on the disk.
    return covered.contains(file) || (!llvm::StringRef(file).contains('\\') &&
                                      !fs::exists((directory_ / file).lexically_normal()));
  });
  for (const Result& result : report.results)
    if (result.judgement && result.judgement->standing == Standing::Known)
      entries[keyOf(result)] = result.outcome.verdict;
  std::string text = header.str() + "\n";
  for (const auto& [key, verdict] : entries)
    text += fmt::format("{}\t{}\n", fmt::join(key, "\t"), nameOf(verdict));
  return text;
}

} // namespace assay
