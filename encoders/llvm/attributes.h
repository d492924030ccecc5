#pragma once

/// Attributes, metadata and operand bundles. Each is applied, known to be harmless, or NotModelled.

#include "encoders/semantics/execution.h"

#include <llvm/IR/Attributes.h>

namespace llvm {
class Function;
class Instruction;
struct OperandBundleUse;
} // namespace llvm

namespace assay {

/// The attributes that change how a value is passed but not what it is.
inline constexpr llvm::Attribute::AttrKind abiAttributes[] = {
    llvm::Attribute::ZExt, llvm::Attribute::SExt, llvm::Attribute::NoExt, llvm::Attribute::InReg};

/// What an argument or a result becomes under its attributes. `what` names it in messages. The
/// caller sees to `returned`.
Value applyValueAttributes(Execution& execution, llvm::AttributeSet attributes, Value value,
                           const std::string& what);

/// What a result becomes under `!range`, if the instruction has it.
Value applyRangeMetadata(const llvm::Instruction& instruction, Value value);

/// For a definition or a call site. The caller sees to `noreturn` and `speculatable`.
void checkFunctionAttributes(llvm::AttributeSet attributes);

/// Checks the attributes, metadata and data that a definition carries.
void checkDefinition(const llvm::Function& function);

/// Checks an instruction's metadata and fast-math flags.
void checkAnnotations(const llvm::Instruction& instruction);

[[noreturn]] void rejectBundle(const llvm::OperandBundleUse& bundle);

} // namespace assay
