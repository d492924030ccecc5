// The attributes and metadata that are modelled or harmless. Any other is NotModelled.

#include "encoders/llvm/aliasing/labels.h"
#include "encoders/llvm/attributes.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::Attribute;
using llvm::LLVMContext;

/// These steer optimisation, instrumentation or code generation.
constexpr Attribute::AttrKind hints[] = {
    Attribute::AlwaysInline,
    Attribute::Builtin,
    Attribute::Cold,
    Attribute::DisableSanitizerInstrumentation,
    Attribute::FnRetThunkExtern,
    Attribute::Hot,
    Attribute::InlineHint,
    Attribute::JumpTable,
    Attribute::MinSize,
    Attribute::NoBuiltin,
    Attribute::NoCfCheck,
    Attribute::NoDuplicate,
    Attribute::NoImplicitFloat,
    Attribute::NoInline,
    Attribute::NoMerge,
    Attribute::NonLazyBind,
    Attribute::NoProfile,
    Attribute::NoRedZone,
    Attribute::NoSanitizeBounds,
    Attribute::NoSanitizeCoverage,
    Attribute::OptForFuzzing,
    Attribute::OptimizeForDebugging,
    Attribute::OptimizeForSize,
    Attribute::OptimizeNone,
    Attribute::SafeStack,
    Attribute::SanitizeAddress,
    Attribute::SanitizeHWAddress,
    Attribute::SanitizeMemory,
    Attribute::SanitizeMemTag,
    Attribute::SanitizeThread,
    Attribute::SanitizeType,
    Attribute::ShadowCallStack,
    Attribute::SkipProfile,
    Attribute::SpeculativeLoadHardening,
    Attribute::StackAlignment,
    Attribute::StackProtect,
    Attribute::StackProtectReq,
    Attribute::StackProtectStrong,
    Attribute::UWTable,
};

constexpr llvm::StringLiteral stringHints[] = {
    "alloc-family",
    "alloc-variant-zeroed",
    "branch-target-enforcement",
    "disable-tail-calls",
    "frame-pointer",
    "instcombine-no-verify-fixpoint",
    "memprof",
    "min-legal-vector-width",
    "no-builtins",
    "no-frame-pointer-elim",
    "no-frame-pointer-elim-non-leaf",
    "no-jump-tables",
    "no-trapping-math",
    "prefer-vector-width",
    "probe-stack",
    "sign-return-address",
    "sign-return-address-key",
    "stack-protector-buffer-size",
    "stack-probe-size",
    "stackrealign",
    "target-cpu",
    "target-features",
    "trap-func-name",
    "tune-cpu",
    "use-sample-profile",
    "use-soft-float",
    "vector-function-abi-variant",
};

/// These are about memory, calls, loops, floats or vscale, and get their meaning there.
constexpr Attribute::AttrKind meantElsewhere[] = {
    Attribute::AllocKind,  Attribute::AllocSize,          Attribute::Convergent,
    Attribute::Memory,     Attribute::MustProgress,       Attribute::NoCallback,
    Attribute::NoFree,     Attribute::NoRecurse,          Attribute::NoSync,
    Attribute::NoUnwind,   Attribute::NullPointerIsValid, Attribute::VScaleRange,
    Attribute::WillReturn, Attribute::StrictFP,
};

/// `!llvm.loop` and `!llvm.access.group` are harmless only where there is no loop.
constexpr llvm::StringLiteral harmlessMetadata[] = {
    "annotation",     "dbg",           "DIAssignID", "kcfi_type",     "llvm.access.group",
    "llvm.loop",      "make.implicit", "nosanitize", "pcsections",    "prof",
    "section_prefix", "srcloc",        "type",       "unpredictable", "nontemporal",
    "heapallocsite",  "callsite",      "memprof",    "exclude",
};

/// What `applyValueMetadata` sees to.
constexpr unsigned valueMetadata[] = {
    LLVMContext::MD_range,           LLVMContext::MD_nonnull,
    LLVMContext::MD_align,           LLVMContext::MD_noundef,
    LLVMContext::MD_dereferenceable, LLVMContext::MD_dereferenceable_or_null,
    LLVMContext::MD_callees,
};

/// These say what is done with a pointer; see call_sites.cpp and pointer_attributes.cpp.
constexpr Attribute::AttrKind pointerPromises[] = {
    Attribute::AllocAlign,  Attribute::AllocatedPointer, Attribute::ByRef,
    Attribute::Captures,    Attribute::DeadOnReturn,     Attribute::DeadOnUnwind,
    Attribute::ElementType, Attribute::Initializes,      Attribute::NoAlias,
    Attribute::NoFree,      Attribute::ReadNone,         Attribute::ReadOnly,
    Attribute::Writable,    Attribute::WriteOnly,
};

[[noreturn]] void rejectAttribute(Attribute attribute) {
  throw NotModelled(fmt::format("attribute `{}`", attribute.getAsString()));
}

bool isHarmlessOnFunction(Attribute attribute) {
  if (attribute.isStringAttribute())
    return llvm::is_contained(stringHints, attribute.getKindAsString()) ||
           attribute.getKindAsString().starts_with("no-builtin-") ||
           attribute.getKindAsString().starts_with("denormal-fp-math") ||
           llvm::is_contained({"no-nans-fp-math", "no-infs-fp-math", "no-signed-zeros-fp-math"},
                              attribute.getKindAsString()) ||
           ((attribute.getKindAsString().ends_with("-fp-math") ||
             attribute.getKindAsString() == "less-precise-fpmad") &&
            attribute.getValueAsString() == "false");
  const Attribute::AttrKind kind = attribute.getKindAsEnum();
  return llvm::is_contained(hints, kind) || llvm::is_contained(meantElsewhere, kind);
}

bool isKnownOnValue(Attribute attribute) {
  if (attribute.isStringAttribute())
    return false;
  const Attribute::AttrKind kind = attribute.getKindAsEnum();
  return llvm::is_contained(abiAttributes, kind) || llvm::is_contained(pointerPromises, kind) ||
         llvm::is_contained({Attribute::Range, Attribute::NoFPClass, Attribute::NoUndef,
                             Attribute::Returned, Attribute::ImmArg, Attribute::NonNull,
                             Attribute::Alignment, Attribute::Dereferenceable,
                             Attribute::DereferenceableOrNull},
                            kind);
}

template <class Owner, class Knows> void checkMetadata(const Owner& owner, Knows knows) {
  llvm::SmallVector<std::pair<unsigned, llvm::MDNode*>> attached;
  owner.getAllMetadata(attached);
  llvm::SmallVector<llvm::StringRef, 64> names;
  for (unsigned kind : llvm::make_first_range(attached)) {
    if (knows(kind))
      continue;
    if (names.empty())
      owner.getContext().getMDKindNames(names);
    if (!llvm::is_contained(harmlessMetadata, names[kind]))
      throw NotModelled(fmt::format("metadata `!{}`", names[kind].str()));
  }
}

} // namespace

void checkValueAttributes(llvm::AttributeSet attributes) {
  for (Attribute attribute : attributes)
    if (!isKnownOnValue(attribute))
      rejectAttribute(attribute);
}

void checkFunctionAttributes(llvm::AttributeSet attributes) {
  for (Attribute attribute : attributes)
    if (!isHarmlessOnFunction(attribute) && !attribute.hasAttribute(Attribute::NoReturn) &&
        !attribute.hasAttribute(Attribute::Speculatable))
      rejectAttribute(attribute);
}

void checkDefinition(const llvm::Function& function) {
  checkFunctionAttributes(function.getAttributes().getFnAttrs());
  checkMetadata(function, [](unsigned) { return false; });
  if (function.hasPrologueData())
    throw NotModelled("prologue data");
}

void checkAnnotations(const llvm::Instruction& instruction) {
  checkMetadata(instruction, [&](unsigned kind) {
    return isAliasMetadata(kind) || (llvm::isa<llvm::CallBase, llvm::LoadInst>(instruction) &&
                                     llvm::is_contained(valueMetadata, kind));
  });
}

void rejectBundle(const llvm::OperandBundleUse& bundle) {
  throw NotModelled(fmt::format("operand bundle `{}`", bundle.getTagName().str()));
}

} // namespace assay
