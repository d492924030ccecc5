// What the linker makes of the names that the target uses. The terms know a global by name alone.

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/changes/globals.h"
#include "encoders/llvm/changes/same_contents.h"
#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/surroundings.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/GlobalAlias.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

using llvm::Attribute;
using llvm::Function;
using llvm::GlobalValue;

using Constants = llvm::SmallSetVector<const llvm::Constant*, 16>;

/// Those that name a global or are built from others, and all the parts of the latter.
Constants constantsIn(const Function& function) {
  Constants found;
  const auto addOperands = [&](const llvm::User& user) {
    for (const llvm::Value* operand : user.operand_values())
      if (llvm::isa<GlobalValue, llvm::ConstantExpr, llvm::ConstantAggregate>(operand))
        found.insert(llvm::cast<llvm::Constant>(operand));
  };
  llvm::for_each(llvm::instructions(function), addOperands);
  addOperands(function); // Its personality.
  for (unsigned next = 0; next < found.size();)
    if (const llvm::Constant* whole = found[next++]; !llvm::isa<llvm::GlobalObject>(whole))
      addOperands(*whole);
  return found;
}

/// A call through a pointer does not show what its callee expects.
bool areCalledAlike(const GlobalValue& left, const GlobalValue& right) {
  const auto* first = llvm::dyn_cast<Function>(&left);
  const auto* second = llvm::dyn_cast<Function>(&right);
  if (first == nullptr || second == nullptr)
    return true;
  for (unsigned slot = 0; slot <= std::max(first->arg_size(), second->arg_size()); ++slot)
    if (abiOf(*first, slot) != abiOf(*second, slot))
      return false;
  return first->getCallingConv() == second->getCallingConv();
}

void checkNames(const Frame& target, const Function& source) {
  for (const llvm::Constant* constant : constantsIn(target.function())) {
    const auto* global = llvm::dyn_cast<GlobalValue>(constant);
    if (global == nullptr)
      continue;
    const GlobalValue* twin = twinOf(*global, source);
    if (global->hasExternalWeakLinkage() && twin == nullptr)
      ruleOutProof(target, "`" + nameOf(*global) + "` is new, and may be absent");
    if (twin != nullptr && !linksAlike(*twin, *global))
      ruleOutProof(target, "a change of how `" + nameOf(*global) + "` is linked");
    if (twin != nullptr && !areCalledAlike(*twin, *global))
      ruleOutProof(target, "a change of how `" + nameOf(*global) + "` is called");
    if (llvm::isa<llvm::GlobalAlias>(global) && global->hasGlobalUnnamedAddr() &&
        (twin == nullptr || !twin->hasGlobalUnnamedAddr() || !constantsIn(source).contains(twin)))
      ruleOutProof(target, "the alias `" + nameOf(*global) + "` may have an address of its own");
  }
}

/// The personality routine reads what a clause names.
void checkClauses(const Frame& target, const Function& source) {
  llvm::SmallVector<const llvm::Value*> pending;
  for (const llvm::BasicBlock& block : target.function())
    if (const llvm::LandingPadInst* pad = block.getLandingPadInst())
      llvm::append_range(pending, pad->operand_values());
  while (!pending.empty()) {
    const auto* clause = llvm::cast<llvm::Constant>(pending.pop_back_val());
    const auto* type = llvm::dyn_cast<GlobalValue>(clause);
    if (type == nullptr)
      llvm::append_range(pending, clause->operand_values());
    else if (const GlobalValue* twin = twinOf(*type, source);
             twin != nullptr && !haveSameContents(*twin, *type, source.getDataLayout()))
      ruleOutProof(target, "a change of `" + nameOf(*type) + "`, which a landing pad names");
  }
}

/// Whether callers learn something from an attribute of the target that the source does not say.
bool isNewPromise(const Function& source, unsigned slot, Attribute attribute) {
  if (attribute.isStringAttribute() ||
      llvm::is_contained(source.getAttributes().getAttributes(slot), attribute))
    return false;
  // These hold a type, which two modules name differently; they are compared as ABI.
  if (slot != llvm::AttributeList::FunctionIndex)
    return !attribute.isTypeAttribute();
  switch (attribute.getKindAsEnum()) {
  case Attribute::Memory:
    return (source.getMemoryEffects() & attribute.getMemoryEffects()) != source.getMemoryEffects();
  case Attribute::NoSync: return !source.doesNotAccessMemory() || source.isConvergent();
  case Attribute::NoFree: return !source.onlyReadsMemory();
  case Attribute::MustProgress: return !source.willReturn();
  case Attribute::NoCallback:
  case Attribute::NoRecurse:
  case Attribute::NoReturn:
  case Attribute::NoUnwind:
  case Attribute::WillReturn: return true;
  default: return false;
  }
}

/// What is true of this body need not be true of the one that the linker takes instead. Even under
/// the one-definition rule, that one may have been optimised less.
void checkReplaceable(const Frame& target, const Function& source) {
  const Function& function = target.function();
  if (!function.isWeakForLinker() && !function.hasAvailableExternallyLinkage())
    return;
  if (source.isConvergent() && !function.isConvergent())
    ruleOutProof(target, "a definition that the linker may replace loses `convergent`");
  const llvm::AttributeList attributes = function.getAttributes();
  for (const unsigned slot : attributes.indexes())
    for (const Attribute attribute : attributes.getAttributes(slot))
      if (isNewPromise(source, slot, attribute))
        ruleOutProof(target, "attribute `" + attribute.getAsString() +
                                 "` is new on a definition that the linker may replace");
}

} // namespace

void checkLinkage(const Frame& target) {
  const Function& source = target.surroundings().source();
  checkNames(target, source);
  checkClauses(target, source);
  checkReplaceable(target, source);
}

} // namespace assay
