#pragma once

/// Dispatch on opcodes. Each family of instructions is a file with one table; control_flow.h has
/// phis and terminators.

#include "encoders/llvm/frame.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

struct InstructionRow {
  unsigned opcode;
  Value (*encode)(Frame&, const llvm::Instruction&);
};

llvm::ArrayRef<InstructionRow> integerInstructions();
llvm::ArrayRef<InstructionRow> floatInstructions();
llvm::ArrayRef<InstructionRow> laneInstructions();
llvm::ArrayRef<InstructionRow> callInstructions();
llvm::ArrayRef<InstructionRow> memoryInstructions();
llvm::ArrayRef<InstructionRow> pointerInstructions();

/// Null if no family has a row.
const InstructionRow* findInstruction(unsigned opcode);

/// Pointers as the integers that compare as they do. Any other value stays as it is.
Value addressesOf(Frame& frame, const Value& value);

/// The value of an instruction that is neither a phi nor a terminator.
Value encodeInstruction(Frame& frame, const llvm::Instruction& instruction);

[[noreturn]] void rejectInstruction(const llvm::Instruction& instruction);

} // namespace assay
