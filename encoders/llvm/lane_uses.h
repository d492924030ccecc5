#pragma once

namespace llvm {
class Instruction;
} // namespace llvm

namespace assay {

/// Whether each lane of the result goes into one float operation, and nowhere else. On the way it
/// may be negated, or be joined with other vectors and cut out again.
bool feedsOneOperation(const llvm::Instruction& instruction);

} // namespace assay
