#pragma once

#include "verifier/refine/cuts/cut_table.h"

#include <llvm/ADT/DenseSet.h>

namespace assay {

/// How much a proof unfolds. Facts such as known bits lie below the shared values.
struct Reach {
  static constexpr unsigned all = std::numeric_limits<unsigned>::max();

  enum class View : std::uint8_t {
    Plain,
    /// A step may lean on the branches that lead to its value, and on UB before it.
    InContext,
    /// That, and replaced values have their first meaning, which may be poison more often.
    Original,
  };

  unsigned depth;     ///< In shared values.
  unsigned breadth;   ///< The latest so many shared values at each depth.
  std::size_t copies; ///< Of values, for each root.
  View view = View::Plain;
};

/// The values nearest to the roots.
llvm::DenseSet<const Cut*> within(Reach reach, llvm::ArrayRef<Cut*> roots);

} // namespace assay
