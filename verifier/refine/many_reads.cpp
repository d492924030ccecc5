#include "verifier/refine/many_reads.h"

#include "encoders/semantics/too_many_reads.h"
#include "verifier/refine/attempt.h"
#include "verifier/refine/cuts/cuts.h"

namespace assay {

Outcome decideDespiteManyReads(const ObligationEncoder& encode, const EncodingOptions& options,
                               Deadline deadline, Decider decide) {
  try {
    return decide(encode, options, deadline);
  } catch (const TooManyReads&) {
    if (options.induction != nullptr)
      throw;
  }

  // The pair is known to hold without that undef.
  if (options.undefOutside)
    return proveByCuts(encode, options, deadline)
        .value_or(Outcome{.reason = "values that may be undef have too many uses"});

  EncodingOptions defined = options;
  defined.undefInputs = false;
  std::optional<Attempt> withoutUndef;
  try {
    withoutUndef.emplace(encode, defined);
  } catch (const TooManyReads&) {
    // The undef is the program's own.
    if (std::optional<Outcome> proof = proveByCuts(encode, options, deadline))
      return std::move(*proof);
    throw;
  }
  if (Outcome outcome = withoutUndef->decide(deadline.share(shareBeforeCuts));
      outcome.verdict == Verdict::Refuted)
    return outcome;
  if (std::optional<Outcome> proof = proveByCuts(encode, options, deadline.share(cutsShare)))
    return withoutUndef->withVacuityStated(std::move(*proof), deadline);
  Outcome outcome = decide(encode, defined, deadline);
  if (outcome.verdict != Verdict::Proved)
    return outcome;
  return {.reason = "proved only for inputs that are not undef: they have too many uses",
          .stage = outcome.stage};
}

} // namespace assay
