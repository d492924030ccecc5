// The part of Surroundings that gives each global a block. Both sides find it by its name.

#include "encoders/llvm/memory_layout.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <fmt/format.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/ScopedPrinter.h>

namespace assay {
namespace {

using llvm::GlobalValue;
using llvm::GlobalVariable;

constexpr std::size_t maxInitialisers = 100'000;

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

std::string nameOf(const GlobalValue& global) {
  return "@" + (global.hasName() ? global.getName().str() : std::to_string(numberOf(global)));
}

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

const llvm::Constant* contentsOf(const GlobalValue* global) {
  const auto* variable = llvm::dyn_cast_if_present<GlobalVariable>(global);
  return variable && variable->isConstant() && variable->hasDefinitiveInitializer()
             ? variable->getInitializer()
             : nullptr;
}

} // namespace

const GlobalValue* Surroundings::twinOf(const GlobalValue& global) const {
  if (global.hasName())
    return other_.getParent()->getNamedValue(global.getName());
  const std::vector<const GlobalValue*> others = unnamedGlobalsOf(*other_.getParent());
  const std::size_t number = numberOf(global);
  return number < others.size() ? others[number] : nullptr;
}

Lane Surroundings::addressOf(const GlobalValue& global) {
  if (const auto* alias = llvm::dyn_cast<llvm::GlobalAlias>(&global);
      alias && !alias->isInterposable())
    if (const llvm::Constant* aliasee = alias->getAliasee(); !llvm::isa<llvm::GlobalAlias>(aliasee))
      return frame_.use(*aliasee).lanes[0];
  if (!llvm::isa<GlobalVariable, llvm::Function>(global))
    throw NotModelled(fmt::format("the alias `{}`", nameOf(global)));
  const Block& block = blockOf(global);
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
  const GlobalValue* twin = twinOf(global);
  const GlobalValue& original = isSource() || twin == nullptr ? global : *twin;
  const GlobalValue& changed = isSource() && twin != nullptr ? *twin : global;

  Block block;
  block.name = nameOf(global);
  block.kind = variable && !variable->isConstant() ? Block::Kind::Global : Block::Kind::Constant;
  block.isSeparate = block.kind == Block::Kind::Constant;
  block.space = type.space();
  block.mayBeMerged = global.hasGlobalUnnamedAddr();
  // A pass may raise the alignment of what it defines.
  block.alignment = changed.isDeclaration() ? alignmentOf(original)
                    : isSource()            ? std::max(alignmentOf(original), alignmentOf(changed))
                                            : alignmentOf(changed);
  block.leastSize = variable ? sizeOf(variable) : 1;
  block.size = frame_.graph().constant(width, block.leastSize);
  if (twin != nullptr && sizeOf(twin) != sizeOf(&global))
    throw NotModelled(fmt::format("a change of the size of `{}`", block.name));
  if (variable && (variable->isDeclaration() || variable->isInterposable()))
    block.size =
        block.size +
        zeroExtend(activation_.world().variable("more of " + block.name, width / 2), width);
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
  Execution& execution = frame_.execution();
  for (const auto [global, block] : globals_) {
    const GlobalValue* twin = twinOf(*global);
    const bool isSeen = !block->showings.empty();
    if (twin == nullptr) {
      if (!isSource() && (isSeen || contentsOf(global) == nullptr))
        execution.approximate(Approximation::Kind::Opaque, block->name + " is only in the target");
      continue;
    }
    const llvm::Constant* own = contentsOf(global);
    const llvm::Constant* other = contentsOf(twin);
    if (isSource() && isSeen && own != other && own != nullptr &&
        (other == nullptr || !haveSameContents(*own, *other)))
      throw NotModelled(
          fmt::format("a change of the constant `{}`, which other code sees", block->name));
  }
}

} // namespace assay
