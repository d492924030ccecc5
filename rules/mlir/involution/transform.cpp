#include "rules/mlir/involution/transform.h"

#include "rules/mlir/involution/application.h"
#include "rules/mlir/replace.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <mlir/IR/BuiltinTypes.h>
#include <mlir/IR/Operation.h>

namespace assay::involutions {
namespace {

/// The input that a shuffle takes all its lanes from, if there is one.
mlir::Value onlyPicked(mlir::Operation& shuffle) {
  const auto first = llvm::cast<mlir::VectorType>(shuffle.getOperand(0).getType());
  const std::int64_t firstLanes = first.getRank() == 0 ? 1 : first.getDimSize(0);
  llvm::SmallVector<mlir::Value> picked;
  for (std::int64_t entry : maskOf(&shuffle))
    picked.push_back(entry < 0 ? nullptr : shuffle.getOperand(entry < firstLanes ? 0 : 1));
  return llvm::all_equal(picked) ? picked.front() : nullptr;
}

/// The value that holds every element of the op's result, if the op only moves elements.
mlir::Value movedBy(mlir::Operation& op, const Folding& folding) {
  const std::string_view name = op.getName().getStringRef();
  if (llvm::none_of(folding.movers, [&](const Mover& mover) { return mover.op == name; }))
    return {};
  if (!maskOf(&op).empty())
    return folding.flaw == Flaw::SecondInput ? op.getOperand(0) : onlyPicked(op);
  // Elements that are indices could also be the shape that they are given.
  const bool isAlsoShape =
      name.starts_with("tensor.") && llvm::count(op.getOperands(), op.getOperand(0)) > 1;
  return isAlsoShape ? nullptr : op.getOperand(0);
}

/// Dropping the inner `f` of an involution changes each value of the chain, so nothing else may see
/// one. An idempotent chain keeps its values.
bool mayPass(mlir::Value link, Law law) {
  return law == Law::Idempotent || llvm::all_equal(link.getUsers());
}

Replacements matchChain(mlir::Operation& op, const Folding& folding) {
  const std::optional<Application> outer = matchApplication(op, folding);
  if (!outer)
    return {};
  // Code that is never reached may define a value from itself.
  llvm::SmallPtrSet<mlir::Operation*, 8> seen{&op};
  for (mlir::Value link = outer->input; link && mayPass(link, folding.law);) {
    mlir::Operation* producer = link.getDefiningOp();
    if (producer == nullptr || !seen.insert(producer).second)
      break;
    if (const std::optional<Application> inner = matchApplication(*producer, folding);
        inner && applySameFunction(*outer, *inner, folding.flaw) &&
        inner->input.getDefiningOp() != &op) {
      Replacements replacements{{&op, outer->input}};
      if (folding.law == Law::Involution)
        replacements.push_back({producer, inner->input});
      return replacements;
    }
    link = movedBy(*producer, folding);
  }
  return {};
}

} // namespace

bool foldThroughMovers(mlir::Operation& function, const Folding& folding) {
  return replaceEach(function, [&](mlir::Operation& op) { return matchChain(op, folding); });
}

} // namespace assay::involutions
