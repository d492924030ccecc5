#include "encoders/llvm/loops/parallel.h"

#include "encoders/llvm/loops/loop_nest.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/IR/Function.h>

namespace assay {
namespace {

bool hasParallelLoop(const llvm::Function& function) {
  return llvm::any_of(function, [](const llvm::BasicBlock& block) {
    return hasLoopProperty(block, "llvm.loop.parallel_accesses");
  });
}

} // namespace

void noteParallelLoops(Frame& frame) {
  const Surroundings& surroundings = frame.surroundings();
  if (surroundings.isSource() || !hasParallelLoop(frame.function()))
    return;
  if (hasParallelLoop(surroundings.source()))
    frame.execution().leanOn("the target's loops are parallel where they are marked so");
  else
    frame.execution().approximate(Approximation::Kind::Fewer,
                                  "only the target has `llvm.loop.parallel_accesses`");
}

} // namespace assay
