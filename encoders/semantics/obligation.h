#pragma once

#include "encoders/semantics/behaviour.h"
#include "encoders/semantics/input.h"
#include "encoders/semantics/vscale_range.h"

#include <functional>
#include <optional>

namespace assay {

/// A lane that the outside can see. While `when` holds, the target's must refine the source's.
struct Observation {
  std::string what; ///< Such as "lane 2 of the result".
  Type type;        ///< A scalar.
  Term when;
  Lane source;
  Lane target;
  /// For a lane in memory, the pointer to it. `what` then reads like "on return".
  Term place = {};
};

/// The claim that a target refines a source. With the quantifiers of role.h: if `precondition`
/// holds, the source is UB, or the target is not UB and every observation refines.
struct Obligation {
  std::vector<Input> inputs;
  Term precondition; ///< Mentions no choice of the source and no read.
  Behaviour source;
  Behaviour target;
  std::vector<Observation> observations;
  /// What a proof leans on beyond the IR's exact meaning; printed with the verdict.
  std::vector<std::string> assumptions;
  /// Whether it may be more exact without EncodingOptions::shortcuts.
  bool takesShortcuts = false;
  /// Whether a counterexample may be an artefact that the next Precision removes.
  bool isProvisional = false;
  /// Whether EncodingOptions::undefOutside bears on it.
  bool readsOutside = false;
  VscaleRange vscales{};

  bool dependsOnVscale() const { return source.dependsOnVscale || target.dependsOnVscale; }

  /// A proof needs no more than the source's behaviours and at least the target's. Names the
  /// approximation that breaks this, if any.
  std::optional<std::string> obstacleToProof() const;
  /// A refutation needs the reverse, and no uninterpreted function.
  std::optional<std::string> obstacleToRefutation() const;
};

/// The obligation that observes each lane of the two results, which have one type.
Obligation compareResults(Graph& graph, std::vector<Input> inputs, Behaviour source,
                          Behaviour target);

/// Builds an obligation in a graph, or throws NotModelled. The engine may ask more than once, with
/// narrower options: it tries defined inputs before undef ones.
using ObligationEncoder = std::function<Obligation(Graph&, const EncodingOptions&)>;

} // namespace assay
