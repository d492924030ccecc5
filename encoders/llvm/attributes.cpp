#include "encoders/llvm/attributes.h"

#include "encoders/llvm/aliasing/labels.h"
#include "encoders/llvm/pointer_attributes.h"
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
    "annotation",  "dbg",           "DIAssignID",
    "irr_loop",    "kcfi_type",     "llvm.access.group",
    "llvm.loop",   "make.implicit", "nosanitize",
    "pcsections",  "prof",          "section_prefix",
    "srcloc",      "type",          "unpredictable",
    "nontemporal", "heapallocsite", "callsite",
    "memprof",     "exclude",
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

Value restrictLanes(const Value& value, llvm::ArrayRef<llvm::ConstantRange> ranges) {
  return mapLanes(value.type, [&](Lane lane) { return restrictToRanges(lane, ranges); }, value);
}

Value applyRangeMetadata(const llvm::MDNode& bounds, const Value& value) {
  const auto bound = [&](unsigned index) {
    return llvm::mdconst::extract<llvm::ConstantInt>(bounds.getOperand(index))->getValue();
  };
  llvm::SmallVector<llvm::ConstantRange, 2> ranges;
  for (unsigned index = 0; index < bounds.getNumOperands(); index += 2)
    ranges.emplace_back(bound(index), bound(index + 1));
  return restrictLanes(value, ranges);
}

/// What attributes and metadata both can say of a pointer. A number is zero if nothing is said.
struct PointerFacts {
  bool isNonNull;
  std::uint64_t alignment;
  std::uint64_t bytes;
  std::uint64_t bytesUnlessNull;
};

Value applyPointerFacts(Frame& frame, PointerFacts facts, Value value, const std::string& what) {
  if (value.lanes.empty() || !value.type.laneType(0).isPointer())
    return value;
  if (facts.isNonNull)
    value = requireNonNull(frame, std::move(value));
  if (facts.alignment > 1)
    value = requireAligned(frame, std::move(value), facts.alignment);
  for (const auto [bytes, orNull] : {std::pair{facts.bytes, false}, {facts.bytesUnlessNull, true}})
    if (bytes != 0)
      value = requireDereferenceable(frame, value, bytesAt(pointerIn(value), bytes), orNull, what);
  return value;
}

template <class Select>
llvm::SmallVector<llvm::AttributeSet, 2> attributesOf(const llvm::CallBase& call, Select select) {
  llvm::SmallVector<llvm::AttributeSet, 2> sets{select(call.getAttributes())};
  if (const llvm::Function* callee = call.getCalledFunction(); callee && !callee->isIntrinsic())
    if (const llvm::AttributeSet own = select(callee->getAttributes());
        own.hasAttributes() && own != sets[0])
      sets.push_back(own);
  return sets;
}

} // namespace

Value applyValueAttributes(Frame& frame, llvm::AttributeSet attributes, Value value,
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
  // On a copy, `align` is that of the copy.
  const bool isCopied = attributes.hasAttribute(Attribute::ByVal);
  value = applyPointerFacts(frame,
                            {attributes.hasAttribute(Attribute::NonNull),
                             isCopied ? 0 : attributes.getAlignment().valueOrOne().value(),
                             attributes.getDereferenceableBytes(),
                             attributes.getDereferenceableOrNullBytes()},
                            std::move(value), what);
  if (attributes.hasAttribute(Attribute::NoUndef))
    value =
        frame.execution().requireWellDefined(value, what + " is undef or poison despite `noundef`");
  return value;
}

Value applyValueMetadata(Frame& frame, const llvm::Instruction& instruction, Value value) {
  if (!instruction.hasMetadataOtherThanDebugLoc())
    return value;
  const std::string name = frame.nameOf(instruction);
  const auto numberIn = [&](unsigned kind) -> std::uint64_t {
    const llvm::MDNode* node = instruction.getMetadata(kind);
    return node ? llvm::mdconst::extract<llvm::ConstantInt>(node->getOperand(0))->getZExtValue()
                : 0;
  };
  if (const llvm::MDNode* bounds = instruction.getMetadata(LLVMContext::MD_range))
    value = applyRangeMetadata(*bounds, value);
  value =
      applyPointerFacts(frame,
                        {instruction.hasMetadata(LLVMContext::MD_nonnull),
                         numberIn(LLVMContext::MD_align), numberIn(LLVMContext::MD_dereferenceable),
                         numberIn(LLVMContext::MD_dereferenceable_or_null)},
                        std::move(value), name);
  if (instruction.hasMetadata(LLVMContext::MD_noundef))
    value = frame.execution().requireWellDefined(value,
                                                 name + " is undef or poison despite `!noundef`");
  return value;
}

llvm::SmallVector<llvm::AttributeSet, 2> parameterAttributesOf(const llvm::CallBase& call,
                                                               unsigned index) {
  return attributesOf(call, [&](llvm::AttributeList list) { return list.getParamAttrs(index); });
}

llvm::SmallVector<llvm::AttributeSet, 2> resultAttributesOf(const llvm::CallBase& call) {
  return attributesOf(call, [](llvm::AttributeList list) { return list.getRetAttrs(); });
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
