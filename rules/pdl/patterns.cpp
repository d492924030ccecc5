#include "rules/pdl/patterns.h"

#include "rules/pdl/from_pair.h"

#include <fmt/format.h>

namespace assay::pdl {

std::string nameOf(ops::PatternOp pattern) {
  if (const std::optional<llvm::StringRef> name = pattern.getSymName())
    return name->str();
  const auto place = pattern.getLoc()->findInstanceOf<mlir::FileLineColLoc>();
  return fmt::format("line {}", place ? place.getLine() : 0);
}

std::optional<std::string> nativeCodeIn(ops::PatternOp pattern) {
  std::optional<std::string> found;
  pattern.walk([&](mlir::Operation* op) {
    if (auto constraint = mlir::dyn_cast<ops::ApplyNativeConstraintOp>(op);
        constraint && constraint.getName() != asWritten)
      found = fmt::format("native constraint `{}`", constraint.getName().str());
    else if (auto call = mlir::dyn_cast<ops::ApplyNativeRewriteOp>(op))
      found = fmt::format("native rewrite `{}`", call.getName().str());
    else if (auto rewrite = mlir::dyn_cast<ops::RewriteOp>(op); rewrite && rewrite.getName())
      found = fmt::format("native rewrite `{}`", rewrite.getName()->str());
    return found ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
  });
  return found;
}

ops::OperationOp loadDialectsFor(mlir::ModuleOp patterns) {
  mlir::MLIRContext* context = patterns.getContext();
  ops::OperationOp unknown;
  patterns.walk([&](ops::OperationOp op) {
    const std::optional<llvm::StringRef> name = op.getOpName();
    if (name && context->getOrLoadDialect(name->split('.').first) != nullptr && !unknown &&
        !context->isOperationRegistered(*name))
      unknown = op;
  });
  return unknown;
}

} // namespace assay::pdl
