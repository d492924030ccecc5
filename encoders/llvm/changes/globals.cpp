#include "encoders/llvm/changes/globals.h"

#include "encoders/llvm/changes/same_contents.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

namespace assay {
namespace {

using llvm::GlobalValue;
using llvm::GlobalVariable;

std::vector<const GlobalValue*> unnamedGlobalsOf(const llvm::Module& module) {
  std::vector<const GlobalValue*> unnamed;
  for (const GlobalValue& global : module.global_values())
    if (!global.hasName())
      unnamed.push_back(&global);
  return unnamed;
}

std::size_t numberOf(const GlobalValue& unnamed) {
  const std::vector<const GlobalValue*> all = unnamedGlobalsOf(*unnamed.getParent());
  return llvm::find(all, &unnamed) - all.begin();
}

/// Whether the test holds for some use of the global, or of an expression that is built from it.
bool hasUse(const GlobalValue& global, llvm::function_ref<bool(const llvm::Use&)> test) {
  llvm::SmallSetVector<const llvm::Value*, 8> derived;
  derived.insert(&global);
  for (unsigned next = 0; next < derived.size(); ++next)
    for (const llvm::Use& use : derived[next]->uses()) {
      if (test(use))
        return true;
      if (llvm::isa<llvm::ConstantExpr, llvm::GetElementPtrInst>(use.getUser()))
        derived.insert(use.getUser());
    }
  return false;
}

bool isUsedIn(const GlobalValue* global, const llvm::Function& function) {
  return global != nullptr && hasUse(*global, [&](const llvm::Use& use) {
           const auto* instruction = llvm::dyn_cast<llvm::Instruction>(use.getUser());
           return instruction != nullptr && instruction->getParent() != nullptr &&
                  instruction->getFunction() == &function;
         });
}

bool takesAddress(const llvm::Use& use) {
  if (const auto* load = llvm::dyn_cast<llvm::LoadInst>(use.getUser()))
    return !load->isSimple();
  if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(use.getUser()))
    return !store->isSimple() || use.getOperandNo() == 0;
  return !llvm::isa<llvm::GEPOperator>(use.getUser());
}

/// Whether its module only loads and stores it, so that a pass can see every access.
bool hasKnownAccesses(const GlobalValue& global) {
  return global.hasLocalLinkage() && !hasUse(global, takesAddress);
}

void compareVariables(const Frame& frame, const GlobalVariable& own, const GlobalVariable& twin) {
  const std::string name = nameOf(own);
  if (own.isConstant() != twin.isConstant())
    throw NotModelled(fmt::format("a change of whether `{}` is constant", name));
  if (own.isThreadLocal() != twin.isThreadLocal() || own.getType() != twin.getType())
    throw NotModelled(fmt::format("a change of where `{}` lives", name));
  if (!startAlike(own, twin))
    frame.execution().approximate(
        frame.surroundings().isSource() ? Approximation::Kind::More : Approximation::Kind::Fewer,
        fmt::format("a change of the initialiser or linkage of `{}`, which other code may see",
                    name));
}

} // namespace

std::string nameOf(const GlobalValue& global) {
  return "@" + (global.hasName() ? global.getName().str() : std::to_string(numberOf(global)));
}

const llvm::Constant* contentsOf(const GlobalValue* global) {
  const auto* variable = llvm::dyn_cast_if_present<GlobalVariable>(global);
  return variable && variable->isConstant() && variable->hasDefinitiveInitializer()
             ? variable->getInitializer()
             : nullptr;
}

const GlobalValue* twinOf(const GlobalValue& global, const llvm::Function& other) {
  if (global.hasName())
    return other.getParent()->getNamedValue(global.getName());
  const std::vector<const GlobalValue*> others = unnamedGlobalsOf(*other.getParent());
  const std::size_t number = numberOf(global);
  return number < others.size() ? others[number] : nullptr;
}

void checkChanges(const Frame& frame, const GlobalValue& global, const Block& block) {
  const bool isSeen = !block.showings.empty();
  const Surroundings& surroundings = frame.surroundings();
  const GlobalValue* twin = twinOf(global, surroundings.other());
  const bool isKnown = contentsOf(&global) != nullptr;
  if (twin == nullptr) {
    if (surroundings.isSource() ? !isKnown && global.hasLocalLinkage() : !isKnown || isSeen)
      frame.execution().approximate(Approximation::Kind::Opaque,
                                    nameOf(global) + " is only in the " +
                                        (surroundings.isSource() ? "source" : "target"));
    return;
  }
  if (surroundings.isSource() && !isKnown && !isUsedIn(twin, surroundings.other()) &&
      hasKnownAccesses(global))
    frame.execution().approximate(Approximation::Kind::Opaque,
                                  "what the rest of the module does with " + nameOf(global));
  if (!surroundings.isSource() && global.getUnnamedAddr() > twin->getUnnamedAddr() &&
      (isSeen || block.isAddressCompared))
    frame.execution().approximate(Approximation::Kind::Fewer,
                                  "`unnamed_addr` on " + nameOf(global) + " in the target alone");
  if (isKnown && isSeen && contentsOf(twin) == nullptr)
    throw NotModelled(
        fmt::format("a change of the constant `{}`, which other code sees", nameOf(global)));
  if (const auto* variable = llvm::dyn_cast<GlobalVariable>(&global))
    if (const auto* other = llvm::dyn_cast<GlobalVariable>(twin))
      compareVariables(frame, *variable, *other);
}

const GlobalValue* mergedFor(const GlobalValue& global, const llvm::Function& target) {
  const llvm::Constant* contents = contentsOf(&global);
  if (!global.hasGlobalUnnamedAddr() || !llvm::isa_and_present<llvm::ConstantData>(contents) ||
      isUsedIn(twinOf(global, target), target))
    return nullptr;
  const llvm::DataLayout& layout = global.getDataLayout();
  for (const GlobalVariable& other : target.getParent()->globals()) {
    if (contentsOf(&other) != contents || !other.hasName() || other.getType() != global.getType() ||
        !other.isStrongDefinitionForLinker() || other.hasSection() || other.isThreadLocal() ||
        other.getPointerAlignment(layout) < global.getPointerAlignment(layout) ||
        !isUsedIn(&other, target))
      continue;
    if (const GlobalValue* own = global.getParent()->getNamedValue(other.getName());
        contentsOf(own) == contents)
      return own;
  }
  return nullptr;
}

bool isHidden(const GlobalValue& global, const llvm::Function& function,
              const llvm::Function& other) {
  const GlobalValue* twin = twinOf(global, other);
  return hasKnownAccesses(global) && isUsedIn(&global, function) && isUsedIn(twin, other) &&
         hasKnownAccesses(*twin);
}

} // namespace assay
