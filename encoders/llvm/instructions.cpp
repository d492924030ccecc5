#include "encoders/llvm/instructions.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Instruction.h>

namespace assay {

const InstructionRow* findInstruction(unsigned opcode) {
  for (const auto family : {integerInstructions, floatInstructions, laneInstructions,
                            callInstructions, memoryInstructions, pointerInstructions})
    for (const InstructionRow& row : family())
      if (row.opcode == opcode)
        return &row;
  return nullptr;
}

Value encodeInstruction(Frame& frame, const llvm::Instruction& instruction) {
  if (const InstructionRow* row = findInstruction(instruction.getOpcode()))
    return row->encode(frame, instruction);
  rejectInstruction(instruction);
}

void rejectInstruction(const llvm::Instruction& instruction) {
  throw NotModelled(fmt::format("instruction `{}`", instruction.getOpcodeName()));
}

} // namespace assay
