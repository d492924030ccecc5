#include "encoders/llvm/instructions.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Instruction.h>

namespace assay {

Value encodeInstruction(Frame& frame, const llvm::Instruction& instruction) {
  for (const auto family : {integerInstructions, floatInstructions, laneInstructions,
                            callInstructions, memoryInstructions, pointerInstructions})
    for (const InstructionRow& row : family())
      if (row.opcode == instruction.getOpcode())
        return row.encode(frame, instruction);
  rejectInstruction(instruction);
}

void rejectInstruction(const llvm::Instruction& instruction) {
  throw NotModelled(fmt::format("instruction `{}`", instruction.getOpcodeName()));
}

} // namespace assay
