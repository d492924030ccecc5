#pragma once

#include "rules/pdl/patterns.h"

namespace assay::pdl {

/// Applies patterns with MLIR's PDL driver, and nothing else: MLIR's greedy driver would also fold
/// and clean up, and the patterns would get the credit or the blame.
class Rewriter {
public:
  /// The patterns are copied. A higher benefit goes first, and then the earlier pattern.
  explicit Rewriter(llvm::ArrayRef<ops::PatternOp> patterns);
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  ~Rewriter();

  /// Each returns whether it changed anything, and throws NotModelled if native code would decide
  /// that. This one rewrites until no pattern matches, and throws RuleFault if that never ends.
  bool rewriteAll(mlir::Operation& function);
  /// Rewrites the last op that a pattern matches.
  bool rewriteOnce(mlir::Operation& function);

private:
  struct Compiled;
  class Worklist;

  const Compiled* rewrite(mlir::Operation& op, Worklist& worklist);

  std::vector<std::unique_ptr<Compiled>> patterns_;
};

} // namespace assay::pdl
