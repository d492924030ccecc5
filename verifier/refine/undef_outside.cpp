/// Undef in memory gives each use of a load a read for each byte. That makes terms large and
/// counterexamples odd, so the search for a precision, an invariant or a fault goes without it.

#include "verifier/refine/undef_outside.h"

namespace assay {

Outcome decideWithUndefOutside(const ObligationEncoder& encode, const EncodingOptions& options,
                               Deadline deadline, Decider decide) {
  EncodingOptions again = options;
  Outcome outcome = decide(
      [&](Graph& graph, const EncodingOptions& own) {
        Obligation obligation = encode(graph, own);
        again.undefOutside |= obligation.readsOutside;
        again.precision = own.precision;
        return obligation;
      },
      options, deadline);
  if (outcome.verdict != Verdict::Proved || !again.undefOutside)
    return outcome;
  Outcome wider = confirmWithUndefOutside(encode, again, deadline, decide);
  if (wider.verdict == Verdict::Proved)
    wider.reason = std::move(outcome.reason);
  return wider;
}

Outcome confirmWithUndefOutside(const ObligationEncoder& encode, EncodingOptions options,
                                Deadline deadline, Decider decide) {
  options.undefOutside = true;
  return blamingUndefOutside(
      unknownIfNotModelled([&] { return decide(encode, options, deadline); }));
}

Outcome blamingUndefOutside(Outcome outcome) {
  constexpr std::string_view blame = "no counterexample if memory and calls give no undef; else ";
  if (outcome.verdict == Verdict::Unknown && outcome.reason != "timeout" &&
      !outcome.reason.starts_with(blame))
    outcome.reason.insert(0, blame);
  return outcome;
}

} // namespace assay
