#pragma once

#include "rules/repair/pattern_variations.h"
#include "verifier/run/rules/few_values.h"
#include "verifier/run/task.h"
#include "verifier/solve/deadline.h"

namespace assay {

/// Decides a pattern at one typing after another, inside a worker.
class Sweep {
public:
  /// The pattern and the options must outlive it.
  Sweep(const patterns::Pattern& pattern, const CheckOptions& options);

  /// The widths that the pattern's variables take.
  llvm::ArrayRef<unsigned> allowed() const { return allowed_; }
  const patterns::Typings& typings(patterns::Sharing sharing);
  PatternVariations& variations() { return variations_; }

  Outcome decideAt(const patterns::Typing& typing, llvm::ArrayRef<size_t> chosen,
                   Deadline deadline);

  struct Finding {
    /// That of the first typing without a proof; or else a proof, vacuous only if each was.
    Outcome outcome;
    std::optional<patterns::Typing> stoppedAt;
  };
  Finding decideAll(patterns::Sharing sharing, llvm::ArrayRef<size_t> chosen, Deadline deadline);

private:
  Outcome decide(const PatternVariations::Variant& variant, Deadline deadline);
  Outcome decideByValues(PatternVariations::Variant variant, const FewValues& few,
                         Deadline deadline);

  const patterns::Pattern& pattern_;
  const CheckOptions& options_;
  std::vector<unsigned> allowed_;
  std::optional<patterns::Typings> typings_[2];
  PatternVariations variations_;
  bool needsValues_ = false; ///< Some typing was too hard without trying values one by one.
};

} // namespace assay
