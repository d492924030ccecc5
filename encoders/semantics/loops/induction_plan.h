#pragma once

#include "encoders/semantics/loops/footprint.h"
#include "encoders/semantics/loops/inductive_loop.h"

#include <llvm/ADT/StringMap.h>

#include <array>
#include <memory>

namespace assay {

/// What the engine has learnt from earlier encodings of a pair, for the next. Partners then share
/// their variables from the start, so what is equal on both sides is one term. The engine checks
/// the encoding that results, so no verdict rests on the plan.
struct InductionPlan {
  struct Lane {
    std::string partner; ///< On the other side; empty if there is none.
    bool isSigned = false;
    bool mayBePoison = false;
    bool mayBeUndef = false;
    bool changesProvenance = false;
  };

  struct Loop {
    std::string partner;
    llvm::StringMap<Lane> lanes;
    Footprint footprint;
  };

  /// Until then every lane has a state of its own.
  bool isPaired = false;
  /// Set by an encoding in which a trip does more than the plan allowed for, and so is void.
  bool hasGrown = false;
  /// By side and name.
  std::array<llvm::StringMap<Loop>, 2> loops;
  /// Of the encoding in progress, which starts with the source.
  llvm::StringMap<std::shared_ptr<InductiveLoop>> sourceLoops;
};

} // namespace assay
