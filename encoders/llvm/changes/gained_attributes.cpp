// Attributes that have no meaning here, and so must not be new in the target.

#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <fmt/format.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>

namespace assay {
namespace {

using llvm::Attribute;
using llvm::AttributeList;
using llvm::CallBase;
using llvm::Function;
using llvm::Instruction;
using enum llvm::LibFunc;

/// Whether passes act on the attribute, though it has no meaning here.
bool isBeyondTerms(Attribute attribute) {
  if (attribute.isStringAttribute())
    return llvm::is_contained(
        {"alloc-family", "alloc-variant-zeroed", "trap-func-name", "vector-function-abi-variant"},
        attribute.getKindAsString());
  return llvm::is_contained({Attribute::AllocKind, Attribute::AllocAlign,
                             Attribute::AllocatedPointer, Attribute::Speculatable,
                             Attribute::NoCreateUndefOrPoison, Attribute::NoDivergenceSource},
                            attribute.getKindAsEnum());
}

bool isTrueOf(std::optional<llvm::LibFunc> function, unsigned slot, Attribute attribute) {
  using enum llvm::AllocFnKind;
  constexpr std::pair<llvm::LibFunc, llvm::AllocFnKind> kinds[] = {
      {LibFunc_malloc, Alloc | Uninitialized},
      {LibFunc_calloc, Alloc | Zeroed},
      {LibFunc_realloc, Realloc},
      {LibFunc_free, Free}};
  const auto* row = llvm::find_if(kinds, [&](auto entry) { return entry.first == function; });
  if (row == std::end(kinds))
    return false;
  if (attribute.hasAttribute(Attribute::AllocKind))
    return attribute.getAllocKind() == row->second;
  if (attribute.hasAttribute(Attribute::AllocatedPointer))
    return slot == AttributeList::FirstArgIndex;
  return attribute.hasAttribute("alloc-family") && attribute.getValueAsString() == "malloc";
}

/// `isKnown` says whether the source has the attribute at that slot, or it is true anyway.
void checkAttributes(const Frame& target, AttributeList list, const std::string& owner,
                     llvm::function_ref<bool(unsigned slot, Attribute)> isKnown) {
  for (const unsigned slot : list.indexes())
    for (const Attribute attribute : list.getAttributes(slot))
      if (isBeyondTerms(attribute) && !isKnown(slot, attribute))
        ruleOutProof(target, fmt::format("attribute `{}` of {} in the target alone",
                                         attribute.getAsString(), owner));
}

bool has(AttributeList list, unsigned slot, Attribute attribute) {
  return llvm::is_contained(list.getAttributes(slot), attribute);
}

void checkCallee(const Frame& target, const CallBase& call) {
  const Surroundings& surroundings = target.surroundings();
  const Function& source = surroundings.source();
  const llvm::StringRef name = call.getCalledOperand()->getName();
  const auto isKnown = [&](unsigned slot, Attribute attribute) {
    const Function* declared = source.getParent()->getFunction(name);
    // An intrinsic's own attributes are true of it.
    if (call.getIntrinsicID() != llvm::Intrinsic::not_intrinsic && !attribute.isStringAttribute())
      return true;
    if ((declared != nullptr && has(declared->getAttributes(), slot, attribute)) ||
        isTrueOf(surroundings.sites().libraryFunctionOf(call), slot, attribute))
      return true;
    std::array<unsigned, 2> counts = {}; // Of the calls without it, and with it.
    for (const Instruction& instruction : llvm::instructions(source))
      if (const auto* other = llvm::dyn_cast<CallBase>(&instruction);
          other != nullptr && other->getCalledOperand()->getName() == name)
        ++counts[has(other->getAttributes(), slot, attribute) ? 1 : 0];
    return counts[0] == 0 && counts[1] != 0;
  };
  checkAttributes(target, call.getAttributes(), "a call", isKnown);
  if (const Function* callee = call.getCalledFunction())
    checkAttributes(target, callee->getAttributes(), "@" + name.str(), isKnown);
}

} // namespace

void checkGainedAttributes(const Frame& target) {
  const Function& function = target.function();
  const Function& source = target.surroundings().source();
  checkAttributes(target, function.getAttributes(), "the function",
                  [&](unsigned slot, Attribute attribute) {
                    return has(source.getAttributes(), slot, attribute);
                  });
  if (const Attribute size = function.getFnAttribute(Attribute::AllocSize);
      size.isValid() && size != source.getFnAttribute(Attribute::AllocSize))
    ruleOutProof(target, "attribute `allocsize` of the function in the target alone");
  for (const Instruction& instruction : llvm::instructions(function))
    if (const auto* call = llvm::dyn_cast<CallBase>(&instruction);
        call != nullptr &&
        (call->getIntrinsicID() == llvm::Intrinsic::not_intrinsic ||
         call->hasFnAttr("trap-func-name") || call->hasFnAttr("vector-function-abi-variant")))
      checkCallee(target, *call);
}

} // namespace assay
