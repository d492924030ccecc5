#include "encoders/llvm/attributes.h"

#include "encoders/llvm/pointer_attributes.h"
#include "encoders/semantics/float/float_bits.h"
#include "encoders/semantics/integer_compare.h"
#include "encoders/semantics/lanes.h"

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::Attribute;
using llvm::LLVMContext;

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
  // What the callee's attributes make poison breaks the call's `noundef` too.
  if (sets.size() > 1 && isWellDefined(sets[0]))
    sets.push_back(llvm::AttributeSet().addAttribute(call.getContext(), Attribute::NoUndef));
  return sets;
}

} // namespace

bool isWellDefined(llvm::AttributeSet attributes) {
  return llvm::any_of(std::array{Attribute::NoUndef, Attribute::Dereferenceable,
                                 Attribute::DereferenceableOrNull, Attribute::ByVal},
                      [&](Attribute::AttrKind kind) { return attributes.hasAttribute(kind); });
}

Value applyValueAttributes(Frame& frame, llvm::AttributeSet attributes, Value value,
                           const std::string& what) {
  checkValueAttributes(attributes);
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

} // namespace assay
