#include "encoders/llvm/float_context.h"

#include "encoders/llvm/lane_uses.h"
#include "encoders/llvm/surroundings.h"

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
  llvm::DenormalMode mode = frame.function().getDenormalMode(semanticsOf(format));
  // The source says which modes there can be.
  if (mode.Input == llvm::DenormalMode::Dynamic || mode.Output == llvm::DenormalMode::Dynamic)
    mode = frame.surroundings().source().getDenormalMode(semanticsOf(format)).mergeCalleeMode(mode);
  return {flushOf(mode.Input), flushOf(mode.Output)};
}

bool flushesSubnormals(const Frame& frame, FloatFormat format) {
  const Denormals modes = denormalsOf(frame, format);
  return modes.operands != Flush::Never || modes.results != Flush::Never;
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
  if (flagsOn(instruction).packed() == 0)
    return value;
  // An argument may be a struct of any types.
  std::optional<FloatOps> ops;
  for (auto [index, lane] : llvm::enumerate(value.lanes)) {
    const Type& type = value.type.laneType(index);
    if (type.kind() != Type::Kind::Float)
      continue;
    if (!ops || ops->format() != type.format())
      ops.emplace(floatOpsFor(frame, instruction, type));
    lane = ops->pass(lane);
  }
  return value;
}

} // namespace assay
