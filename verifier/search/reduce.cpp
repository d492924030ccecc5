// Greedy, from coarse to fine: functions, then runs of statements, then single ones from the last
// up, since cutting a late value frees all that it came from. Each step is checked, so the edits
// and the passes that tidy after them need not be right.

#include "verifier/search/reduce.h"

#include "verifier/search/edit/reductions.h"

#include <algorithm>
#include <unordered_set>

namespace assay {
namespace {

/// A well-founded order, so that reduction ends.
bool isSmaller(const std::string& a, const std::string& b) {
  const auto rank = [](const std::string& text) {
    return std::tuple(std::ranges::count(text, '\n'), text.size(), std::string_view(text));
  };
  return rank(a) < rank(b);
}

class Reducer {
public:
  Reducer(Fault fault, Editor& editor, const Trial& trial)
      : best_(std::move(fault)), kind_(kindOf(best_.result)), editor_(editor), trial_(trial) {}

  Fault run() {
    for (std::string last; last != best_.text && !trial_.isOver();) {
      last = best_.text;
      while (dropFunctions() || adopt(edit::broadReductions(listing())))
        continue;
      for (size_t next = SIZE_MAX; next > 0 && !trial_.isOver();) {
        const edit::Listing now = listing();
        next = std::min(next, now.statements().size());
        if (next > 0)
          adopt(edit::reductionsAt(now, now.statements()[--next]));
      }
    }
    return std::move(best_);
  }

private:
  edit::Listing listing() const { return {best_.text, editor_.isMlir()}; }

  bool dropFunctions() {
    return adoptSmallest(editor_.split(best_.text, 8)) ||
           adoptSmallest(editor_.split(best_.text, 2));
  }

  bool adopt(const std::vector<edit::Candidate>& candidates) {
    std::vector<std::string> texts;
    for (const edit::Candidate& candidate : candidates)
      if (!trial_.isOver() && (candidate.text != best_.text || !candidate.passes.empty()))
        if (std::optional<std::string> text = editor_.accept(candidate))
          texts.push_back(std::move(*text));
    return adoptSmallest(std::move(texts));
  }

  bool adoptSmallest(std::vector<std::string> texts) {
    const std::hash<std::string> hash;
    std::erase_if(texts, [&](const std::string& text) {
      return !isSmaller(text, best_.text) || tried_.contains(hash(text));
    });
    std::ranges::sort(texts, isSmaller);
    texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
    bool adopted = false;
    trial_.check(editor_.path(), texts, [&](size_t index, const std::vector<Result>& results) {
      tried_.insert(hash(texts[index]));
      const auto same = std::ranges::find_if(results, [&](const Result& result) {
        return isFault(result.outcome.verdict) && kindOf(result) == kind_;
      });
      adopted = same != results.end();
      if (adopted)
        best_ = {texts[index], *same};
      return !adopted;
    });
    return adopted;
  }

  Fault best_;
  std::string kind_;
  Editor& editor_;
  const Trial& trial_;
  std::unordered_set<size_t> tried_;
};

} // namespace

Fault reduceFault(Fault fault, Editor& editor, const Trial& trial) {
  return Reducer(std::move(fault), editor, trial).run();
}

} // namespace assay
