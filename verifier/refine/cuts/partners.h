#pragma once

#include "verifier/refine/cuts/cut_table.h"
#include "verifier/refine/run/batch.h"

#include <llvm/ADT/StringSet.h>

#include <unordered_map>

namespace assay {

/// Guesses which values of the target may refine a value of the source, from names, positions and
/// a batch of sample runs. No verdict rests on it.
class Partners {
public:
  struct Guess {
    Cut* cut; ///< Null for the constant.
    Term constant;
    bool isLikely; ///< Whether more speaks for it than that it is near.
  };

  explicit Partners(CutTable& table);

  /// The best first. `near` is the partner of a value just before; `hinted` may be null.
  llvm::SmallVector<Guess> of(const Cut& source, const Cut* near, Cut* hinted);

private:
  struct Samples {
    Row bits;                ///< A hash, for a value of several words.
    std::uint64_t vague = 0; ///< A bit for each sample that is poison or NaN.
    std::uint64_t hash = 0;
    unsigned changes = 0; ///< How often a sample that is not vague differs from the one before.
    llvm::APInt first;    ///< Of those samples.
  };

  bool mayRefine(const Cut& source, const Cut& target) const;

  llvm::MutableArrayRef<Cut> targets_;
  std::unordered_map<const Cut*, Samples> samples_;
  llvm::DenseMap<std::uint64_t, std::vector<Cut*>> byHash_;
  llvm::StringMap<Cut*> byName_;
  llvm::StringSet<> sourceNames_; ///< Without the numbers, which any change shifts.
};

} // namespace assay
