#include "verifier/run/rules/sweep.h"

#include "encoders/semantics/assumptions.h"
#include "verifier/refine/decider.h"
#include "verifier/run/rules/advise.h"

#include <llvm/ADT/Sequence.h>

namespace assay {
namespace {

using namespace patterns;
using Variant = PatternVariations::Variant;

/// About what it costs to try a constant's values one by one.
constexpr Deadline::Seconds quickTry{0.05};

/// The outcome of two cases, of which the first is proved.
Outcome joined(const Outcome& proof, Outcome next) {
  if (next.verdict != Verdict::Proved)
    return next;
  if (!isVacuous(proof))
    next.reason.clear();
  addAssumptions(next.assumptions, proof.assumptions);
  return next;
}

Variant reversed(Variant variant) {
  variant.isReversed = true;
  return variant;
}

} // namespace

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
  Variant variant{typing, chosen};
  // The plain claim goes first, since its counterexamples are the simpler ones.
  Outcome plain = decide(variant, deadline);
  if (plain.verdict != Verdict::Proved || !options_.encoding.undefInputs)
    return plain;
  return unknownIfNotModelled([&] {
    if (!variations_.spreadingMatters(variant) &&
        !(options_.bidirectional && variations_.spreadingMatters(reversed(variant))))
      return plain;
    variant.spreadsUndef = true;
    return joined(plain, decide(variant, deadline));
  });
}

Outcome Sweep::decide(const Variant& variant, Deadline deadline) {
  const ObligationEncoder whole = variations_.encoder(variant);
  if (options_.bidirectional)
    return decideBy(deadline, whole, variations_.encoder(reversed(variant)), options_);
  const std::optional<FewValues> few = guessFewValues(whole, options_.encoding);
  if (!few)
    return decideBy(deadline, whole, nullptr, options_);

  const Deadline end = deadline.within(Deadline::Seconds(options_.timeout));
  if (!needsValues_)
    if (Outcome outcome = decideBy(end.share(quickTry / end.workLeft()), whole, nullptr, options_);
        outcome.verdict != Verdict::Unknown)
      return outcome;
  needsValues_ = true;
  return decideByValues(variant, *few, end);
}

Outcome Sweep::decideByValues(Variant variant, const FewValues& few, Deadline deadline) {
  Outcome all =
      decideBy(deadline, withoutValues(variations_.encoder(variant), few), nullptr, options_);
  for (const llvm::APInt& value : few.values) {
    if (all.verdict != Verdict::Proved)
      break;
    variant.pinned.emplace(few.input, value);
    all = joined(all, decideBy(deadline, variations_.encoder(variant), nullptr, options_));
  }
  return all;
}

Sweep::Finding Sweep::decideAll(Sharing sharing, llvm::ArrayRef<size_t> chosen, Deadline deadline) {
  std::optional<Outcome> proof;
  for (const Typing& typing : typings(sharing).list) {
    Outcome outcome = decideAt(typing, chosen, deadline);
    if (outcome.verdict != Verdict::Proved)
      return {std::move(outcome), typing};
    proof = proof ? joined(*proof, std::move(outcome)) : std::move(outcome);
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
