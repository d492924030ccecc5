/// Most pairs have one exact encoding. The others have several readings, each of which marks its
/// own approximations, so whatever verdict one gives stands. They take turns with growing shares of
/// the time, the exact one first, so that a verdict seldom leans on a licence that it does not
/// need.

#include "verifier/refine/readings.h"

#include "encoders/semantics/float/licences.h"
#include "encoders/term/build.h"
#include "verifier/refine/attempt.h"

#include <fmt/format.h>

#include <list>

namespace assay {
namespace {

/// What each reading may take of the time left, round by round.
constexpr std::array roundShares{0.001, 0.03, 0.6};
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
  if (flag == "afn")
    return "`afn` licenses another way to approximate the same function";
  return "`reassoc` licenses exact algebra, ignoring rounding and intermediate overflow";
}

class Readings {
public:
  Readings(const ObligationEncoder& encode, const EncodingOptions& options, Deadline deadline)
      : encode_(encode), options_(options), deadline_(deadline) {
    options_.licences = &licences_;
  }

  /// Nothing if `closer` should be tried instead.
  std::optional<Outcome> decide(EncodingOptions& closer) && {
    Attempt exact(encode_, options_);
    listOthers(exact.obligation());
    Outcome outcome = takeTurns(exact);
    if (outcome.verdict != Verdict::Unknown || exact.isOpen())
      return outcome;
    if (exact.obligation().takesShortcuts)
      closer.shortcuts = false;
    else if (exact.obligation().isProvisional)
      closer.precision =
          closer.precision == Precision::Guessed ? Precision::Exact : Precision::Narrowed;
    else
      return outcome;
    return std::nullopt;
  }

private:
  Outcome takeTurns(Attempt& exact) {
    // Without a licence to lean on, the others can only refute what the exact reading cannot.
    Outcome outcome = licences_.inSource ? exact.decide(deadline_.share(roundShares.front()))
                                         : exact.decideWithCuts(encode_, deadline_);
    for (double share : roundShares) {
      if (outcome.verdict != Verdict::Unknown || deadline_.passed())
        return outcome;
      // A closer encoding comes before the longer turns.
      if (!exact.isOpen() && exact.obligation().takesShortcuts &&
          (!licences_.inSource || share == roundShares.back()))
        return outcome;
      for (Other& other : others_)
        if (std::optional<Outcome> decided = decide(other, exact.obligation(), share))
          return std::move(*decided);
      if (exact.isOpen() && licences_.inSource)
        outcome = exact.decide(share == roundShares.back() ? deadline_ : deadline_.share(share));
    }
    return outcome.verdict == Verdict::Unknown && ruledOut_ ? std::move(*ruledOut_) : outcome;
  }

  struct Other {
    Reading reading;
    std::optional<Attempt> attempt = {};
  };

  void listOthers(const Obligation& exact) {
    if (licences_.inSource && licences_.inTarget)
      others_.emplace_back(Reading::Opaque);
    if (licences_.inSource)
      others_.emplace_back(Reading::Licensed);
    if (exact.isProvisional)
      return;
    if (licences_.inSource || licences_.sourceContracts)
      others_.emplace_back(Reading::Lenient);
    else if (options_.undefInputs && exact.obstacleToRefutation())
      others_.emplace_back(Reading::Exact);
  }

  static bool isForProof(Reading reading) {
    return reading == Reading::Opaque || reading == Reading::Licensed;
  }

  std::optional<Outcome> decide(Other& other, const Obligation& exact, double share) {
    if (!other.attempt)
      encode(other, exact);
    if (!other.attempt->isOpen())
      return std::nullopt;
    if (isForProof(other.reading)) {
      Outcome outcome = other.attempt->decide(deadline_.share(share));
      if (outcome.verdict != Verdict::Proved)
        return std::nullopt;
      return other.reading == Reading::Licensed ? withLicencesStated(std::move(outcome)) : outcome;
    }
    if (other.attempt->obligation().obstacleToRefutation())
      return std::nullopt;
    Outcome outcome = other.attempt->decide(
        deadline_.share(licences_.inSource ? std::min(share, exactRunShare) : share));
    if (outcome.verdict != Verdict::Refuted)
      return std::nullopt;
    return outcome;
  }

  void encode(Other& other, const Obligation& exact) {
    licences_.reading = other.reading;
    if (other.reading == Reading::Licensed)
      licences_.target = TargetIndex(termsOfTarget(exact));
    EncodingOptions options = options_;
    // Without undef inputs the terms are smaller, and may be exact.
    options.undefInputs &= isForProof(other.reading);
    other.attempt.emplace(
        [&](Graph& graph, const EncodingOptions& narrowed) {
          licences_.nanOperands.clear();
          Obligation obligation = encode_(graph, narrowed);
          // Algebra may cancel a NaN, so only poison and UB tell such runs apart.
          if (const Term metNan = anyOf(graph, licences_.nanOperands); !metNan.isZero())
            for (Observation& seen : obligation.observations)
              seen.source.bits = ite(metNan, seen.target.bits, seen.source.bits);
          return obligation;
        },
        options);
  }

  std::optional<Outcome> withLicencesStated(Outcome proof) {
    if (!options_.fastMathLicences && !licences_.used.empty()) {
      ruledOut_ = {.reason =
                       fmt::format("the proof needs the licence of `{}`, which --strict rules out",
                                   fmt::join(licences_.used, "` and `")),
                   .stage = proof.stage};
      return std::nullopt;
    }
    for (const std::string& flag : licences_.used)
      proof.assumptions.push_back(licenceText(flag));
    return proof;
  }

  const ObligationEncoder& encode_;
  EncodingOptions options_;
  Deadline deadline_;
  Licences licences_;
  std::list<Other> others_;
  std::optional<Outcome> ruledOut_;
};

} // namespace

Outcome decideInReadings(const ObligationEncoder& encode, const EncodingOptions& options,
                         Deadline deadline) {
  for (EncodingOptions closer = options;;)
    if (std::optional<Outcome> outcome = Readings(encode, closer, deadline).decide(closer))
      return std::move(*outcome);
}

} // namespace assay
