#include "encoders/llvm/attributes.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/integer_compare.h"
#include "encoders/semantics/lanes.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Constants.h>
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
    "branch-target-enforcement",
    "disable-tail-calls",
    "frame-pointer",
    "min-legal-vector-width",
    "no-builtins",
    "no-jump-tables",
    "no-trapping-math",
    "prefer-vector-width",
    "probe-stack",
    "sign-return-address",
    "sign-return-address-key",
    "stack-protector-buffer-size",
    "target-cpu",
    "target-features",
    "tune-cpu",
    "use-soft-float",
};

/// These are about memory, calls, loops or vscale, so they hold of all code that is modelled.
/// Whatever adds one of those features must give them their meaning.
constexpr Attribute::AttrKind vacuous[] = {
    Attribute::Convergent,  Attribute::Memory,     Attribute::MustProgress,
    Attribute::NoCallback,  Attribute::NoFree,     Attribute::NoRecurse,
    Attribute::NoSync,      Attribute::NoUnwind,   Attribute::NullPointerIsValid,
    Attribute::VScaleRange, Attribute::WillReturn,
};

/// `!llvm.loop` and `!llvm.access.group` are harmless only where there is no loop.
constexpr llvm::StringLiteral harmlessMetadata[] = {
    "annotation", "dbg",           "DIAssignID",    "irr_loop",   "kcfi_type", "llvm.access.group",
    "llvm.loop",  "make.implicit", "nosanitize",    "pcsections", "prof",      "section_prefix",
    "srcloc",     "type",          "unpredictable",
};

[[noreturn]] void rejectAttribute(Attribute attribute) {
  throw NotModelled(fmt::format("attribute `{}`", attribute.getAsString()));
}

bool isHarmlessOnFunction(Attribute attribute) {
  if (attribute.isStringAttribute())
    return llvm::is_contained(stringHints, attribute.getKindAsString()) ||
           attribute.getKindAsString().starts_with("denormal-fp-math") ||
           (attribute.getKindAsString().ends_with("-fp-math") &&
            attribute.getValueAsString() == "false");
  const Attribute::AttrKind kind = attribute.getKindAsEnum();
  return llvm::is_contained(hints, kind) || llvm::is_contained(vacuous, kind);
}

bool isKnownOnValue(Attribute attribute) {
  if (attribute.isStringAttribute())
    return false;
  const Attribute::AttrKind kind = attribute.getKindAsEnum();
  return llvm::is_contained(abiAttributes, kind) ||
         llvm::is_contained({Attribute::Range, Attribute::NoFPClass, Attribute::NoUndef,
                             Attribute::Returned, Attribute::ImmArg},
                            kind);
}

template <class Owner> void checkMetadata(const Owner& owner) {
  llvm::SmallVector<std::pair<unsigned, llvm::MDNode*>> attached;
  owner.getAllMetadata(attached);
  llvm::SmallVector<llvm::StringRef, 64> names;
  for (unsigned kind : llvm::make_first_range(attached)) {
    if (kind == LLVMContext::MD_range && llvm::isa<llvm::CallInst>(owner))
      continue;
    if (names.empty())
      owner.getContext().getMDKindNames(names);
    if (!llvm::is_contained(harmlessMetadata, names[kind]))
      throw NotModelled(fmt::format("metadata `!{}`", names[kind].str()));
  }
}

Value restrictLanes(const Value& value, llvm::ArrayRef<llvm::ConstantRange> ranges) {
  return mapLanes(value.type, [&](Lane lane) { return restrictToRanges(lane, ranges); }, value);
}

} // namespace

Value applyValueAttributes(Execution& execution, llvm::AttributeSet attributes, Value value,
                           const std::string& what) {
  for (Attribute attribute : attributes)
    if (!isKnownOnValue(attribute))
      rejectAttribute(attribute);
  if (attributes.hasAttribute(Attribute::Range))
    value = restrictLanes(value, attributes.getAttribute(Attribute::Range).getRange());
  if (attributes.hasAttribute(Attribute::NoFPClass))
    for (auto [index, lane] : llvm::enumerate(value.lanes))
      lane.poison |=
          isInClasses(value.type.laneType(index).format(), lane.bits, attributes.getNoFPClass());
  if (attributes.hasAttribute(Attribute::NoUndef))
    value = execution.requireWellDefined(value, what + " is undef or poison despite `noundef`");
  return value;
}

Value applyRangeMetadata(const llvm::Instruction& instruction, Value value) {
  const llvm::MDNode* bounds = instruction.getMetadata(LLVMContext::MD_range);
  if (!bounds)
    return value;
  const auto bound = [&](unsigned index) {
    return llvm::mdconst::extract<llvm::ConstantInt>(bounds->getOperand(index))->getValue();
  };
  llvm::SmallVector<llvm::ConstantRange, 2> ranges;
  for (unsigned index = 0; index < bounds->getNumOperands(); index += 2)
    ranges.emplace_back(bound(index), bound(index + 1));
  return restrictLanes(value, ranges);
}

void checkFunctionAttributes(llvm::AttributeSet attributes) {
  for (Attribute attribute : attributes)
    if (!isHarmlessOnFunction(attribute) && !attribute.hasAttribute(Attribute::NoReturn) &&
        !attribute.hasAttribute(Attribute::Speculatable))
      rejectAttribute(attribute);
}

void checkDefinition(const llvm::Function& function) {
  checkFunctionAttributes(function.getAttributes().getFnAttrs());
  checkMetadata(function);
  if (function.hasPrologueData())
    throw NotModelled("prologue data");
}

void checkAnnotations(const llvm::Instruction& instruction) { checkMetadata(instruction); }

void rejectBundle(const llvm::OperandBundleUse& bundle) {
  throw NotModelled(fmt::format("operand bundle `{}`", bundle.getTagName().str()));
}

} // namespace assay
