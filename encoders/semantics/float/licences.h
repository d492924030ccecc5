#pragma once

#include "encoders/semantics/float/fast_math.h"
#include "encoders/semantics/float/target_index.h"

#include <set>
#include <string>

namespace assay {

/// `reassoc`, `arcp` and `afn` permit more rewrites than terms can list, so one encoding cannot
/// serve both proof and refutation. The engine asks for these readings in turn.
enum class Reading : std::uint8_t {
  /// The flags are ignored, which leaves out behaviours.
  Exact,
  /// A flagged result may pass through an unknown function that both sides share. That proves a
  /// target which keeps the source's freedom.
  Opaque,
  /// As Opaque, and the source is rewritten to the target's shape where its flags license that.
  Licensed,
  /// For refuting: a flagged result of the source is arbitrary unless the run is exact, and each
  /// use of a contractible sum may be fused or not.
  Lenient,
};

/// What the engine and the float semantics tell each other about the flags of one pair.
struct Licences {
  Reading reading = Reading::Exact;
  /// For Licensed: the target's terms in the Exact reading.
  TargetIndex target;

  // Filled in while encoding.
  bool inSource = false;
  bool inTarget = false;
  bool sourceContracts = false;
  /// The flags that all of the source's arithmetic has. Whatever the target does under these, the
  /// source could have done.
  FastMath throughoutSource = FastMath::unpack(0xFF);
  /// For Licensed: the values that the source computes under `reassoc`, and their negations.
  std::set<Fingerprint> inRegion;
  std::set<std::string> used;
  /// For Lenient: when each flagged operation of the source meets a NaN.
  std::vector<Term> nanOperands;
};

} // namespace assay
