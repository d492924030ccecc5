#pragma once

/// Attributes, metadata and operand bundles. Each is applied, known to be harmless, or NotModelled.

#include "encoders/llvm/frame.h"

#include <llvm/IR/Attributes.h>

namespace llvm {
class CallBase;
class DataLayout;
class Instruction;
struct OperandBundleUse;
} // namespace llvm

namespace assay {

/// The attributes that change how a value is passed but not what it is.
inline constexpr llvm::Attribute::AttrKind abiAttributes[] = {
    llvm::Attribute::ZExt,  llvm::Attribute::SExt,           llvm::Attribute::NoExt,
    llvm::Attribute::InReg, llvm::Attribute::StructRet,      llvm::Attribute::ByVal,
    llvm::Attribute::Nest,  llvm::Attribute::StackAlignment, llvm::Attribute::ByRef};

/// Equal for two values only if their attributes have them passed in the same way.
std::string abiOf(llvm::ArrayRef<llvm::AttributeSet> sets, const llvm::DataLayout& layout);
/// Of a function's result or parameter, by its index in the list of attributes.
std::string abiOf(const llvm::Function& function, unsigned slot);
/// The memory sanitizer makes an ABI attribute of `noundef`.
bool countsNoUndefAsAbi(const llvm::Function& function);

/// What the caller vouches for behind a pointer that is `sret` or `byref`.
struct Pointee {
  std::uint64_t bytes = 0;
  std::uint64_t alignment = 1; ///< Unless `align` gives it.
};
/// Where a call and its callee differ, it is the callee that relies on the alignment.
Pointee pointeeOf(llvm::ArrayRef<llvm::AttributeSet> sets, const llvm::DataLayout& layout);

/// Whether undef or poison is UB under these.
bool isWellDefined(llvm::AttributeSet attributes);

/// What an argument or a result becomes under its attributes. `what` names it in messages. The
/// caller sees to `returned`, and to the promises about what is done with a pointer.
Value applyValueAttributes(Frame& frame, llvm::AttributeSet attributes, Value value,
                           const std::string& what);

/// What the result of a load or a call becomes under its metadata.
Value applyValueMetadata(Frame& frame, const llvm::Instruction& instruction, Value value);

/// Those of the call, and those of the callee's declaration if they differ. An intrinsic's own
/// follow from its meaning, and are left out.
llvm::SmallVector<llvm::AttributeSet, 2> parameterAttributesOf(const llvm::CallBase& call,
                                                               unsigned index);
llvm::SmallVector<llvm::AttributeSet, 2> resultAttributesOf(const llvm::CallBase& call);

// In known_annotations.cpp.

void checkValueAttributes(llvm::AttributeSet attributes);
/// For a definition or a call site. The caller sees to `noreturn` and `speculatable`.
void checkFunctionAttributes(llvm::AttributeSet attributes);

/// Checks the attributes, metadata and data that a definition carries.
void checkDefinition(const llvm::Function& function);

/// Checks an instruction's metadata and fast-math flags.
void checkAnnotations(const llvm::Instruction& instruction);

[[noreturn]] void rejectBundle(const llvm::OperandBundleUse& bundle);

} // namespace assay
