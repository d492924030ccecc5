#include "encoders/llvm/float_context.h"

#include "encoders/llvm/lane_uses.h"

#include <llvm/IR/Function.h>
#include <llvm/IR/IntrinsicInst.h>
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

} // namespace

FastMath flagsOn(const llvm::Instruction& instruction) {
  if (!llvm::isa<llvm::FPMathOperator>(instruction))
    return {};
  const llvm::FastMathFlags flags = instruction.getFastMathFlags();
  const bool computes = !llvm::isa<llvm::PHINode, llvm::SelectInst, llvm::CallBase>(instruction) ||
                        llvm::isa<llvm::IntrinsicInst>(instruction);
  const auto isImplied = [&](const char* attribute) {
    return computes &&
           instruction.getFunction()->getFnAttribute(attribute).getValueAsString() == "true";
  };
  return {.nnan = flags.noNaNs() || isImplied("no-nans-fp-math"),
          .ninf = flags.noInfs() || isImplied("no-infs-fp-math"),
          .nsz = flags.noSignedZeros() || isImplied("no-signed-zeros-fp-math"),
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
