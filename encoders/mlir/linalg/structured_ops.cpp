/// Each structured operation, named or generic, says what it does with its maps and its region.

#include "encoders/mlir/linalg/loop_nest.h"
#include "encoders/mlir/tensor/regions.h"

#include <mlir/Dialect/Linalg/IR/LinalgInterfaces.h>

namespace assay {
namespace {

Tensors encodeNest(Site& site) {
  auto op = mlir::cast<mlir::linalg::LinalgOp>(site.op());
  if (op->getNumResults() == 0)
    site.refuse("without results");
  site.acceptAllAttributes();
  LoopNest nest{{}, op->getNumResults(), {}};
  const unsigned argumentCount = op.getBlock()->getNumArguments();
  for (auto [number, map] : llvm::enumerate(op.getIndexingMapsArray()))
    nest.operands.push_back(
        {site.operand(number), map,
         number < argumentCount && !op.getBlock()->getArgument(number).use_empty()});
  op.getParallelDims(nest.parallel);
  nest.body = [region = ElementRegion(site), argumentCount](IndexRef point,
                                                            llvm::ArrayRef<Value> operands) {
    return region.run(operands.take_front(argumentCount), point);
  };
  return runNest(site, nest);
}

Tensors encodeIndex(Site& site) {
  return {site.context().indexValue(site.scope().loopIndex[site.integer("dim")].value)};
}

} // namespace

Encode structuredEncoderOf(mlir::Operation& operation) {
  if (operation.getName().getStringRef() == "linalg.index")
    return encodeIndex;
  return mlir::isa<mlir::linalg::LinalgOp>(operation) ? encodeNest : nullptr;
}

} // namespace assay
