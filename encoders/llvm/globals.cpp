// The part of Surroundings that gives each global a block. Both sides find it by its name.

#include "encoders/llvm/changes/globals.h"

#include "encoders/llvm/memory_layout.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace assay {
namespace {

using llvm::GlobalValue;
using llvm::GlobalVariable;

constexpr std::size_t maxInitialisers = 100'000;

std::uint64_t sizeOf(const GlobalValue* global) {
  const auto* variable = llvm::dyn_cast_if_present<GlobalVariable>(global);
  if (variable == nullptr || !variable->getValueType()->isSized())
    return 0;
  return variable->getDataLayout().getTypeAllocSize(variable->getValueType());
}

std::uint64_t alignmentOf(const GlobalValue& global) {
  const auto* variable = llvm::dyn_cast<GlobalVariable>(&global);
  if (variable == nullptr)
    return global.getPointerAlignment(global.getDataLayout()).value();
  if (variable->getAlign() || !variable->getValueType()->isSized())
    return variable->getAlign().valueOrOne().value();
  return (variable->isStrongDefinitionForLinker()
              ? variable->getDataLayout().getPreferredAlign(variable)
              : variable->getDataLayout().getABITypeAlign(variable->getValueType()))
      .value();
}

/// Under ELF, a program that uses a library's variable may keep the one copy of it.
bool mayBePreempted(const GlobalValue& global) {
  return !global.isDSOLocal() && global.getParent()->getTargetTriple().isOSBinFormatELF();
}

/// Whether the alias is sure to name what its aliasee names.
bool isTransparent(const llvm::GlobalAlias& alias) {
  const llvm::GlobalObject* object = alias.getAliaseeObject();
  return !alias.isInterposable() && (object == nullptr || !object->isInterposable());
}

/// A pass may raise the alignment only of a definition that no linker can replace, and that names
/// no section.
std::uint64_t alignmentAfter(const GlobalValue& original, const GlobalValue& changed) {
  if (changed.isDeclaration())
    return alignmentOf(original);
  return changed.isStrongDefinitionForLinker() && !mayBePreempted(changed) && !changed.hasSection()
             ? alignmentOf(changed)
             : std::min(alignmentOf(original), alignmentOf(changed));
}

} // namespace

Lane Surroundings::addressOf(const GlobalValue& global) {
  if (const auto* alias = llvm::dyn_cast<llvm::GlobalAlias>(&global);
      alias && isTransparent(*alias))
    if (const llvm::Constant* aliasee = alias->getAliasee(); !llvm::isa<llvm::GlobalAlias>(aliasee))
      return frame_.use(*aliasee).lanes[0];
  if (!llvm::isa<GlobalVariable, llvm::Function>(global))
    throw NotModelled(fmt::format("the alias `{}`", nameOf(global)));
  if (global.isAbsoluteSymbolRef())
    throw NotModelled(fmt::format("the absolute symbol `{}`", nameOf(global)));
  const GlobalValue* merged = isSource() ? mergedFor(global, other_) : nullptr;
  const Block& block = blockOf(merged != nullptr ? *merged : global);
  const Term pointer = pointerTo(block).bits;
  if (!global.hasExternalWeakLinkage())
    return definedLane(pointer);
  return definedLane(
      ite(activation_.world().variable(block.name + " is absent", 1), zeroLike(pointer), pointer));
}

Block& Surroundings::blockOf(const GlobalValue& global) {
  if (Block* known = globals_.lookup(&global))
    return *known;
  const Type type = frame_.typeOf(global);
  const unsigned width = type.width() - Type::provenanceWidth;
  const auto* variable = llvm::dyn_cast<GlobalVariable>(&global);
  const GlobalValue* twin = twinOf(global, other_);
  const GlobalValue& original = isSource() || twin == nullptr ? global : *twin;
  const GlobalValue& changed = isSource() && twin != nullptr ? *twin : global;

  Block block;
  block.name = nameOf(global);
  block.kind = variable && !variable->isConstant() ? Block::Kind::Global : Block::Kind::Constant;
  // A pass may know that no pointer and no callee reaches it, so a counterexample needs neither.
  block.isOutOfReach = block.kind == Block::Kind::Global &&
                       isHidden(global, frame_.function(), other_) && activation_.world().narrows();
  block.isSeparate = block.kind == Block::Kind::Constant || block.isOutOfReach;
  block.space = type.space();
  block.mayBeMerged = global.hasGlobalUnnamedAddr();
  block.alignment = alignmentAfter(original, changed);
  if (isSource())
    block.alignment = std::max(block.alignment, alignmentOf(original));
  block.leastSize = variable ? sizeOf(variable) : 1;
  block.size = frame_.graph().constant(width, block.leastSize);
  if (twin != nullptr && sizeOf(twin) != sizeOf(&global))
    throw NotModelled(fmt::format("a change of the size of `{}`", block.name));
  if (variable == nullptr || variable->isDeclaration() || variable->isInterposable())
    block.size =
        block.size +
        zeroExtend(activation_.world().variable("more of " + block.name, width - 1), width);
  if (contentsOf(variable) != nullptr)
    block.initialise = [this, variable](Block& made) { initialise(made, *variable); };

  Block& added = memory().blocks().addNamed(nameOf(global), std::move(block), width);
  memory().noteGlobal(added, type);
  return *(globals_[&global] = &added);
}

void Surroundings::initialise(Block& block, const GlobalVariable& variable) {
  const llvm::DataLayout& layout = variable.getDataLayout();
  const Place start{&block, block.start, block.alignment, block.space};
  const Term always = frame_.graph().boolean(true);
  const auto add = [&](Write write) {
    block.contents = memory().history().add(block.contents, std::move(write));
  };
  // Padding is emitted as zeros too.
  add({.kind = Write::Kind::Fill,
       .guard = always,
       .place = start,
       .lane = definedLane(frame_.graph().constant(8, 0))});
  llvm::SmallVector<std::pair<const llvm::Constant*, std::uint64_t>> pending{
      {variable.getInitializer(), 0}};
  for (std::size_t count = 0; !pending.empty(); ++count) {
    const auto [constant, offset] = pending.pop_back_val();
    llvm::Type& type = *constant->getType();
    if (count + pending.size() > maxInitialisers)
      throw NotModelled(fmt::format("a constant with more than {} parts", maxInitialisers));
    if (constant->isNullValue())
      continue;
    if (llvm::isa<llvm::UndefValue>(constant))
      add({.kind =
               llvm::isa<llvm::PoisonValue>(constant) ? Write::Kind::Fill : Write::Kind::Undefined,
           .guard = always,
           .place = start + offset,
           .size = constantLike(block.start, layout.getTypeStoreSize(&type)),
           .lane = poisonLane(frame_.graph(), 8)});
    else if (!type.isAggregateType())
      llvm::for_each(memory().writesOf(start + offset, frame_.use(*constant)), add);
    else
      for (unsigned index = 0; const llvm::Constant* part = constant->getAggregateElement(index);
           ++index)
        pending.emplace_back(part, offset + offsetOfMember(layout, type, index));
  }
}

void Surroundings::checkGlobals() {
  for (const auto [global, block] : globals_)
    checkChanges(frame_, *global, *block);
}

} // namespace assay
