#include "verifier/run/rules/sweep.h"

#include "verifier/run/rules/advise.h"

#include <llvm/ADT/Sequence.h>

namespace assay {

using namespace patterns;

Sweep::Sweep(const Pattern& pattern, const CheckOptions& options)
    : pattern_(pattern), options_(options), allowed_(options.widths), variations_(pattern) {
  constexpr unsigned widestByDefault = 64;
  if (allowed_.empty())
    llvm::append_range(allowed_, llvm::seq_inclusive(1U, widestByDefault));
}

const Typings& Sweep::typings(Sharing sharing) {
  std::optional<Typings>& known = typings_[static_cast<unsigned>(sharing)];
  return known ? *known : known.emplace(typingsOf(pattern_, allowed_, sharing));
}

Outcome Sweep::decideAt(const Typing& typing, llvm::ArrayRef<size_t> chosen, Deadline deadline) {
  return decideBy(deadline, variations_.encoder(typing, chosen),
                  options_.bidirectional ? variations_.encoder(typing, chosen, /*isReversed=*/true)
                                         : nullptr,
                  options_);
}

Sweep::Finding Sweep::decideAll(Sharing sharing, llvm::ArrayRef<size_t> chosen, Deadline deadline) {
  std::optional<Outcome> proof;
  for (const Typing& typing : typings(sharing).list) {
    Outcome outcome = decideAt(typing, chosen, deadline);
    if (outcome.verdict != Verdict::Proved)
      return {std::move(outcome), typing};
    if (proof) {
      if (!isVacuous(*proof))
        outcome.reason.clear();
      for (const std::string& assumption : proof->assumptions)
        if (!llvm::is_contained(outcome.assumptions, assumption))
          outcome.assumptions.push_back(assumption);
    }
    proof = std::move(outcome);
  }
  if (!proof)
    return {{Verdict::Unknown, "no typing fits these widths; see --widths"}, {}};
  if (const std::optional<unsigned> bound = typings(sharing).bound)
    return {{Verdict::Bounded,
             "there are too many typings; no counterexample up to i" + std::to_string(*bound)},
            {}};
  return {std::move(*proof), {}};
}

} // namespace assay
