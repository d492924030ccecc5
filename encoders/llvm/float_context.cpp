#include "encoders/llvm/float_context.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAArch64.h>
#include <llvm/IR/IntrinsicsARM.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

Flush flushOf(llvm::DenormalMode::DenormalModeKind kind) {
  switch (kind) {
  case llvm::DenormalMode::IEEE: return Flush::Never;
  case llvm::DenormalMode::PreserveSign: return Flush::ToSignedZero;
  case llvm::DenormalMode::PositiveZero: return Flush::ToPositiveZero;
  default: return Flush::Dynamic;
  }
}

bool takesEachLaneOnce(const llvm::Use& use) {
  namespace id = llvm::Intrinsic;
  const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(use.getUser());
  switch (call != nullptr ? call->getIntrinsicID() : id::not_intrinsic) {
  case id::fma:
  case id::fmuladd:
  case id::sqrt:
  case id::vector_reduce_fadd:
  case id::vector_reduce_fmul: return true;
  // The accumulators of complex products.
  case id::aarch64_neon_vcmla_rot0:
  case id::aarch64_neon_vcmla_rot90:
  case id::aarch64_neon_vcmla_rot180:
  case id::aarch64_neon_vcmla_rot270: return use.getOperandNo() == 0;
  case id::arm_mve_vcmlaq: return use.getOperandNo() == 1;
  case id::aarch64_sve_fcmla:
    return use.getOperandNo() == 1 && llvm::isa<llvm::Constant>(call->getOperand(0)) &&
           llvm::cast<llvm::Constant>(call->getOperand(0))->isAllOnesValue();
  default:
    return llvm::isa<llvm::BinaryOperator, llvm::FPExtInst, llvm::FPTruncInst>(use.getUser());
  }
}

/// Whether each lane of the result goes into one float operation, and nowhere else.
bool feedsOneOperation(const llvm::Instruction& instruction) {
  for (const llvm::Instruction* value = &instruction;; value = value->user_back()) {
    if (!value->hasOneUse() || value->user_back()->getParent() != instruction.getParent())
      return false;
    if (value->user_back()->getOpcode() != llvm::Instruction::FNeg)
      return takesEachLaneOnce(*value->use_begin());
  }
}

} // namespace

FastMath flagsOn(const llvm::Instruction& instruction) {
  if (!llvm::isa<llvm::FPMathOperator>(instruction))
    return {};
  const llvm::FastMathFlags flags = instruction.getFastMathFlags();
  return {.nnan = flags.noNaNs(),
          .ninf = flags.noInfs(),
          .nsz = flags.noSignedZeros(),
          .arcp = flags.allowReciprocal(),
          .contract = flags.allowContract(),
          .afn = flags.approxFunc(),
          .reassoc = flags.allowReassoc()};
}

Denormals denormalsOf(const Frame& frame, FloatFormat format) {
  const llvm::DenormalMode mode = frame.function().getDenormalMode(semanticsOf(format));
  return {flushOf(mode.Input), flushOf(mode.Output)};
}

FloatOps floatOpsFor(const Frame& frame, const llvm::Instruction& instruction, const Type& type,
                     FastMath flags) {
  const FloatFormat format = type.laneType(0).format();
  const FloatOps ops(frame.execution(), frame.options(), format, flags, denormalsOf(frame, format));
  return feedsOneOperation(instruction) ? ops.forOneUse() : ops;
}

FloatOps floatOpsFor(const Frame& frame, const llvm::Instruction& instruction, const Type& type) {
  return floatOpsFor(frame, instruction, type, flagsOn(instruction));
}

Value applyFastMathFlags(const Frame& frame, const llvm::Instruction& instruction, Value value) {
  if (flagsOn(instruction).packed() == 0 || value.lanes.empty() ||
      value.type.laneType(0).kind() != Type::Kind::Float)
    return value;
  const FloatOps ops = floatOpsFor(frame, instruction, value.type);
  return mapLanes(value.type, [&](Lane lane) { return ops.pass(lane); }, value);
}

} // namespace assay
