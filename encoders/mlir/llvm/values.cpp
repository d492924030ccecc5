#include "encoders/mlir/llvm/values.h"

#include "encoders/llvm/call_sites.h"
#include "encoders/llvm/types.h"
#include "encoders/mlir/llvm/lowered_type.h"
#include "encoders/mlir/llvm/translator.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/semantics/tensor/moves.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/ScopedPrinter.h>
#include <mlir/IR/BuiltinTypes.h>

namespace assay {

Type llvmTypeOf(const Context& context, mlir::Type type) {
  const mlir::Type lowered = loweredType(type, context.indexWidth());
  if (!lowered)
    throw NotModelled("type `" + llvm::to_string(type) + "` as a value of LLVM IR");
  const llvm::Type& translated = context.translator().type(lowered);
  if (translated.isScalableTy())
    context.run().execution().dependOnVscale();
  return translateType(translated, context.run().options().vscale);
}

std::uint64_t mostLanes(const Context& context, llvm::ArrayRef<mlir::Type> types) {
  std::uint64_t most = 0;
  for (mlir::Type type : types)
    if (mlir::isa<mlir::VectorType>(type))
      most = std::max(most, llvmTypeOf(context, type).laneCount());
  return most;
}

Value lower(const Context& context, const Tensor& tensor, mlir::Type type) {
  return {llvmTypeOf(context, type), lanesOf(tensor)};
}

Tensor raise(const Context& context, llvm::ArrayRef<Lane> lanes, mlir::Type type) {
  return fromLanes(context.run(), context.elementOf(type), context.shapeOf(type), lanes);
}

bool mayBeUndef(llvm::ArrayRef<Lane> lanes) { return mentions(lanes, Role::Read); }

void requireOnlyValues(const llvm::Function& function) {
  for (const llvm::Instruction& step : llvm::instructions(function)) {
    const bool hasEffect = step.mayReadOrWriteMemory() || step.mayHaveSideEffects() ||
                           (llvm::isa<llvm::CallBase>(step) &&
                            (!llvm::isa<llvm::IntrinsicInst>(step) ||
                             mayBeOpaque(*llvm::cast<llvm::CallBase>(step).getCalledFunction())));
    const bool hasPointer = llvm::any_of(step.operand_values(), [](const llvm::Value* operand) {
      return operand->getType()->isPtrOrPtrVectorTy() && !llvm::isa<llvm::Function>(operand);
    });
    if ((hasEffect && !llvm::isa<llvm::AssumeInst>(step)) || hasPointer ||
        step.getType()->isPtrOrPtrVectorTy())
      throw NotModelled(std::string("a `") + step.getOpcodeName() +
                        "` with pointers or effects in a check across levels");
  }
}

} // namespace assay
