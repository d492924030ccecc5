#pragma once

#include "encoders/semantics/loops/inductive_loop.h"
#include "encoders/semantics/obligation.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

/// Which of the state that loops carry can bear on the obligation or on a branch, in any trip.
class Liveness {
public:
  explicit Liveness(const Obligation& obligation);

  bool isLive(const CarriedLane& lane) const { return lanes_.contains(&lane); }

  /// Whether some of it is not followed exactly, which rules out a proof.
  bool needsInexactState() const { return needsInexactState_; }

private:
  llvm::DenseSet<const CarriedLane*> lanes_;
  bool needsInexactState_ = false;
};

} // namespace assay
