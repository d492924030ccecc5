/// The exact reading comes first, so that a verdict leans on a licence only if it has to. Each
/// reading marks its own approximations, so whatever verdict it gives stands.

#include "verifier/refine/fast_math.h"

#include "encoders/semantics/float/licences.h"
#include "encoders/term/graph.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr double proofShare = 0.7;
/// What rounding explains has no exact counterexample, and a solver would look for one to the end.
constexpr double exactRunShare = 0.1;

std::vector<Term> termsOfTarget(const Obligation& obligation) {
  std::vector<Term> terms;
  terms.reserve(obligation.observations.size() + obligation.target.values.size());
  for (const Observation& seen : obligation.observations)
    terms.push_back(seen.target.bits);
  for (const NamedValue& named : obligation.target.values)
    for (Lane lane : named.value.lanes)
      terms.push_back(lane.bits);
  return terms;
}

std::string licenceText(const std::string& flag) {
  if (flag == "arcp")
    return "`arcp` licenses replacing a division by a multiplication with the reciprocal";
  return "`reassoc` licenses exact algebra, ignoring rounding and intermediate overflow";
}

Outcome withLicencesStated(Outcome proof, const Licences& licences, bool allowed) {
  if (!allowed && !licences.used.empty())
    return {.reason = fmt::format("the proof needs the licence of `{}`, which --strict rules out",
                                  fmt::join(licences.used, "` and `")),
            .stage = proof.stage};
  for (const std::string& flag : licences.used)
    proof.assumptions.push_back(licenceText(flag));
  return proof;
}

} // namespace

Outcome decideUnderFastMath(const ObligationEncoder& encode, EncodingOptions options,
                            Deadline deadline, Decider decide) {
  Licences licences;
  options.licences = &licences;
  const auto read = [&](Reading reading, double share) {
    licences.reading = reading;
    return decide(encode, options, deadline.share(share));
  };
  const auto holds = [](const Outcome& outcome) {
    return outcome.verdict == Verdict::Proved || outcome.verdict == Verdict::Bounded;
  };

  Outcome exact = read(Reading::Exact, 1);
  if (exact.verdict != Verdict::Unknown || deadline.passed())
    return exact;
  if (licences.inSource && licences.inTarget)
    if (Outcome outcome = read(Reading::Opaque, proofShare); holds(outcome))
      return outcome;

  Graph targetGraph;
  if (licences.inSource) {
    licences.reading = Reading::Exact;
    licences.target = TargetIndex(termsOfTarget(encode(targetGraph, options)));
    if (Outcome outcome = read(Reading::Licensed, proofShare); holds(outcome))
      return withLicencesStated(std::move(outcome), licences, options.fastMathLicences);
    options.undefInputs = false;
  }
  if (licences.inSource || licences.sourceContracts)
    if (Outcome outcome = read(Reading::Lenient, licences.inSource ? exactRunShare : 1);
        outcome.verdict == Verdict::Refuted)
      return outcome;
  return exact;
}

} // namespace assay
