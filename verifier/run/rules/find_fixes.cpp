/// A wrong guess is refuted in moments, and only a right one needs a proof. So proposals are tried
/// alone before they are tried together, which would take a proof for each that is then left out.

#include "verifier/run/rules/find_fixes.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Kind = Proposal::Kind;
using Choice = std::vector<size_t>;

constexpr unsigned mostOfAKind = 2;

class Search {
public:
  Search(llvm::ArrayRef<Proposal> proposals, Trial trial, Deadline deadline)
      : proposals_(proposals), trial_(trial), deadline_(deadline) {}

  Advice run() && {
    tryAloneThenTogether(Kind::DropFlag);
    const bool needsDefinedInputs = tryAloneThenTogether(Kind::NoUndef);
    tryAloneThenTogether(Kind::Freeze);
    // Any assumption would then do, since it rules out undef and poison.
    if (!needsDefinedInputs && !tryAlone(Kind::Assume) && advice_.fixes.empty())
      tryTwoAssumptions();
    if (advice_.fixes.empty())
      tryMixtures();
    if (advice_.fixes.empty() && unfinished_)
      advice_.warnings.push_back(
          fmt::format("the search for a fix ran out of time (see --repair) while trying to {}",
                      describe(*unfinished_)));
    return std::move(advice_);
  }

private:
  Choice all(std::initializer_list<Kind> kinds) const {
    Choice choice;
    for (auto [index, proposal] : llvm::enumerate(proposals_))
      if (llvm::is_contained(kinds, proposal.kind))
        choice.push_back(index);
    return choice;
  }

  bool mends(const Choice& choice) {
    const Outcome outcome = trial_(choice, deadline_.share(0.7));
    if (!unfinished_ && outcome.verdict == Verdict::Unknown &&
        outcome.reason.starts_with("timeout"))
      unfinished_ = choice;
    return outcome.verdict == Verdict::Proved && !isVacuous(outcome);
  }

  std::string describe(const Choice& choice) const {
    const auto one = [&](size_t index) { return proposals_[index].description; };
    return fmt::to_string(fmt::join(llvm::map_range(choice, one), ", and "));
  }

  void report(const Choice& choice) { advice_.fixes.push_back(describe(choice)); }

  bool tryAlone(Kind kind) {
    unsigned found = 0;
    for (size_t index : all({kind}))
      if (found < mostOfAKind && mends({index})) {
        report({index});
        ++found;
      }
    return found > 0;
  }

  /// Reports as few of the proposals as will do, if all together do.
  bool tryTogether(Choice choice) {
    if (choice.size() < 2 || !mends(choice))
      return false;
    for (size_t position = choice.size();
         position-- > 0 && choice.size() > 2 && !deadline_.passed();) {
      Choice fewer = choice;
      fewer.erase(fewer.begin() + position);
      if (mends(fewer))
        choice = std::move(fewer);
    }
    report(choice);
    return true;
  }

  bool tryAloneThenTogether(Kind kind) { return tryAlone(kind) || tryTogether(all({kind})); }

  void tryTwoAssumptions() {
    const Choice assumptions = all({Kind::Assume});
    for (size_t second : assumptions)
      for (size_t first : assumptions)
        if (first < second && proposals_[first].subject &&
            proposals_[first].subject == proposals_[second].subject && mends({first, second}))
          return report({first, second});
  }

  /// For a rewrite with two faults.
  void tryMixtures() {
    const Choice rest = all({Kind::DropFlag, Kind::NoUndef});
    if (rest.empty() ||
        (all({Kind::NoUndef}) != rest && all({Kind::DropFlag}) != rest && tryTogether(rest)))
      return;
    for (size_t assumption : all({Kind::Assume})) {
      Choice choice{assumption};
      llvm::append_range(choice, rest);
      if (tryTogether(std::move(choice)))
        return;
    }
  }

  llvm::ArrayRef<Proposal> proposals_;
  Trial trial_;
  Deadline deadline_;
  Advice advice_;
  std::optional<Choice> unfinished_; ///< The first that was neither proved nor refuted in time.
};

} // namespace

Advice findFixes(llvm::ArrayRef<Proposal> proposals, Trial trial, Deadline deadline) {
  return Search(proposals, trial, deadline).run();
}

} // namespace assay
