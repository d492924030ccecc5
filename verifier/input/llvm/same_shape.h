#pragma once

// Comparisons of single pieces of IR, apart from their operands and metadata. Each looks through
// the names of struct types, which differ between two modules of one context.

namespace llvm {
class Constant;
class Function;
class Instruction;
} // namespace llvm

namespace assay {

/// The same type, attributes, calling convention and linkage; the names may differ.
bool sameDeclaration(const llvm::Function& left, const llvm::Function& right);

/// The same opcode, type, flags and immediate state.
bool sameOperation(const llvm::Instruction& left, const llvm::Instruction& right);

/// For two constants of one class: whether equal operands would make them equal. Unnamed
/// globals must also have the same place in their modules.
bool sameConstantKind(const llvm::Constant& left, const llvm::Constant& right);

} // namespace assay
