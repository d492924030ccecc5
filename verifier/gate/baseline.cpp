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

/// The versions differ only in a backslash that looks like an escape: the second writes `\5C`.
constexpr llvm::StringRef firstHeader = "assay baseline 1";
constexpr llvm::StringRef secondHeader = "assay baseline 2";

bool hasEscape(const std::string& field) { return printableName(field) != printable(field); }

/// Unlike fs::absolute(), this takes an empty path.
fs::path normalPath(const std::string& path) {
  return (fs::current_path() / path).lexically_normal();
}

/// A file that cannot be looked for may still be there.
bool isGone(const fs::path& path) {
  std::error_code error;
  return !fs::exists(path, error) && !error;
}

} // namespace

Baseline::Baseline(const std::string& path, bool updated)
    : directory_(normalPath(path).parent_path()), updated_(updated) {
  if (updated && isGone(path))
    return;
  const std::string text = sourceAt(path).read();
  unsigned number = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.rtrim('\r');
    if (++number == 1 && line.trim() == secondHeader)
      isFirstVersion_ = false;
    else if (number == 1 && !text.empty() && line.trim() != firstHeader)
      throw InputError(fmt::format("{} is no baseline that this version reads: its first line is "
                                   "not `{}`",
                                   path, firstHeader.str()));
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

Baseline::Key Baseline::keyOf(const Result& result, std::string (*spell)(std::string_view)) const {
  return {spell(normalPath(result.file).lexically_relative(directory_).string()),
          spell(result.name), printable(result.run)};
}

void Baseline::judge(Result& result) const {
  if (!result.judgement || result.judgement->stated)
    return;
  const Verdict verdict = result.outcome.verdict;
  const auto entry = entries_.find(keyOf(result, isFirstVersion_ ? printable : printableName));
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
    covered.insert(keyOf(result, isFirstVersion_ ? printable : printableName)[0]);
  std::map<Key, Verdict> entries = entries_;
  std::erase_if(entries, [&](const auto& entry) {
    const std::string& file = entry.first[0];
    // A name with an escape in it is not the name on the disk.
    return covered.contains(file) ||
           (!hasEscape(file) && isGone((directory_ / file).lexically_normal()));
  });
  for (const Result& result : report.results)
    if (result.judgement && result.judgement->standing == Standing::Known)
      entries[keyOf(result, printableName)] = result.outcome.verdict;
  const bool needsSecond = llvm::any_of(llvm::make_first_range(entries), [](const Key& key) {
    return hasEscape(key[0]) || hasEscape(key[1]);
  });
  std::string text = (needsSecond ? secondHeader : firstHeader).str() + "\n";
  for (const auto& [key, verdict] : entries)
    text += fmt::format("{}\t{}\n", fmt::join(key, "\t"), nameOf(verdict));
  return text;
}

} // namespace assay
