#pragma once

#include "encoders/semantics/obligation.h"

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace llvm {
class Function;
} // namespace llvm

namespace mlir {
class MLIRContext;
class Operation;
} // namespace mlir

namespace assay {

namespace patterns {
struct Pattern;
} // namespace patterns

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
  /// Modules of textual IR in which each `@src_x` must be refined by its `@tgt_x`.
  std::vector<std::function<std::string()>> lemmas = {};
};

/// Thrown by a rewrite that cannot finish. The message continues "the rule ...".
class RuleFault : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// Rewrites a function of MLIR in place, and returns whether it changed anything.
using MlirRewrite = std::function<bool(mlir::Operation&)>;

/// A built-in rewrite, a variant of one, or the rules of a user's file.
struct Rule {
  std::string name; ///< "widen-shuffle", or "widen-shuffle:unaligned" for a variant.
  std::string summary;
  bool flawed = false;
  /// Rewrites a definition in place, and returns whether it changed anything.
  std::function<bool(llvm::Function&)> rewrite;
  std::function<ProofPlan()> plan;
  /// A rule on MLIR has this in place of `rewrite`. Its result serves one context's functions.
  std::function<MlirRewrite(mlir::MLIRContext&)> rewriteMlir = {};
  /// A file of patterns has these in place of `plan`. Each is proved by itself.
  std::vector<std::shared_ptr<const patterns::Pattern>> patterns = {};
  /// A file of rules on MLIR has these in place of `plan`: one for each pattern.
  std::vector<Rule> parts = {};
};

} // namespace assay
