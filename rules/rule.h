#pragma once

#include "encoders/semantics/obligation.h"

#include <functional>
#include <string>
#include <vector>

namespace llvm {
class Function;
} // namespace llvm

namespace assay {

/// A general statement about a rule, which the engine decides.
struct Theorem {
  std::string name;
  ObligationEncoder encode;
};

/// What proving a rule takes. A theorem can drift from the transform, so there are both.
struct ProofPlan {
  /// One line on what the theorems and the instances cover.
  std::string scope;
  std::vector<Theorem> theorems;
  /// Modules of textual IR, each made on demand, that hold every small instance of the rule's
  /// pattern. The real transform runs on each function, and each change is checked.
  std::vector<std::function<std::string()>> instances;
};

/// A built-in rewrite, or a variant of one.
struct Rule {
  std::string name; ///< "widen-shuffle", or "widen-shuffle:unaligned" for a variant.
  std::string summary;
  bool flawed = false;
  /// Rewrites a definition in place, and returns whether it changed anything.
  std::function<bool(llvm::Function&)> rewrite;
  std::function<ProofPlan()> plan;
};

} // namespace assay
