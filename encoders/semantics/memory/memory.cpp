#include "encoders/semantics/memory/memory.h"

#include "encoders/semantics/loops/monotony.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

Captures unite(const Captures& first, const Captures& second) {
  if (first == second || !first || !second)
    return first ? first : second;
  std::vector<Capture> all = *first;
  for (const Capture& capture : *second)
    if (const Capture* known = captureOf(*first, *capture.block); known == nullptr)
      all.push_back(capture);
    else if (known->when != capture.when)
      all[known - first->data()].when |= capture.when;
  return std::make_shared<const std::vector<Capture>>(std::move(all));
}

} // namespace

Memory::Memory(World& world, Execution& execution, ByteOrder order,
               std::vector<Placement> placements)
    : world_(world), execution_(execution), blocks_(world, execution, std::move(placements)),
      history_(blocks_, order),
      reader_(
          history_,
          [this](unsigned width) { return execution_.undef(Type::integer(width)).lanes[0].bits; }),
      observer_(history_, [this](unsigned width) { return undefinedMark(width); }) {
  state_.lastEffect = state_.lastFree = world.graph().constant(epochWidth, 0);
  entry_ = state_;
}

MemoryState Memory::state() const {
  MemoryState state = state_;
  state.running = execution_.running();
  return state;
}

void Memory::setState(MemoryState state) {
  execution_.setRunning(state.running);
  state_ = std::move(state);
}

MemoryState Memory::merge(llvm::ArrayRef<StateArm> arms) {
  MemoryState merged = arms.back().second;
  for (const auto& [when, state] : llvm::reverse(arms.drop_back())) {
    merged.captures = unite(state.captures, merged.captures);
    for (Term MemoryState::* part : {&MemoryState::running, &MemoryState::lastEffect,
                                     &MemoryState::lastFree, &MemoryState::thrown})
      merged.*part = merged.*part && state.*part ? ite(when, state.*part, merged.*part) : Term();
  }
  llvm::SmallVector<History::Arm> times;
  for (const auto& [when, state] : arms)
    times.push_back({when, state.time});
  merged.time = history_.join(times);
  return merged;
}

void Memory::add(Write write) { state_.time = history_.add(state_.time, std::move(write)); }

Permission Memory::permissionFor(const Block& block) const {
  if (block.isArgument)
    return block.use.permission;
  // What an earlier trip left in memory looks foreign, though it may be based on an argument.
  if (block.kind == Block::Kind::Foreign && world_.options().induction != nullptr &&
      execution_.side() == Side::Source)
    return {};
  return block.isLocal() || block.kind == Block::Kind::Constant ? Permission() : others_;
}

void Memory::checkPermission(const Target& target, Permission kind, const std::string& what) {
  const Permission allowed = permissionFor(*target.block);
  const bool breaksWrite = kind.writes && !allowed.writes;
  if (!breaksWrite && (!kind.reads || allowed.reads || allowed.writes))
    return;
  Term broken = target.when;
  if (!breaksWrite && !target.block->isArgument)
    broken &= ~blocks_.isReadOnly(target);
  for (const Block* reached : target.block->reaches)
    if (reached->isLocal())
      broken &= ne(target.provenance, reached->provenance);
  // An argument that other code has seen may come back, and then has its own permission.
  if (target.block->kind == Block::Kind::Foreign && !target.block->isArgument)
    for (const Touch& loan : log_)
      if (loan.kind == Touch::Kind::Loan && (loan.place.block->use.permission & kind) == kind)
        broken &= ~(loan.when & eq(target.provenance, loan.place.block->provenance));
  execution_.undefinedIf(broken, what + (breaksWrite ? " writes" : " reads") +
                                     " memory that the function's attributes rule out");
}

void Memory::receive(const Value& value) {
  for (auto [index, lane] : llvm::enumerate(value.lanes))
    if (const Type& type = value.type.laneType(index); type.isPointer())
      for (const Target& target : blocks_.targetsOf(lane.bits))
        if (target.block->kind == Block::Kind::Foreign && target.block->hasArrived)
          noteBirth(*target.block, target.when & ~lane.poison, type);
}

void Memory::capture(Term pointer, Term when) {
  for (const Target& target : blocks_.targetsOf(pointer))
    capture(*target.block, when & target.when);
}

void Memory::capture(Block& block, Term when) {
  if (when.isZero())
    return;
  llvm::SmallSetVector<Block*, 4> reached;
  reached.insert(&block);
  std::vector<Capture> added;
  for (unsigned next = 0; next < reached.size(); ++next) {
    Block& part = *reached[next];
    reached.insert_range(part.holds);
    lend(part, when);
    if (next != 0)
      blocks_.tellAddress(part, when);
    if (part.use.isStricter)
      execution_.undefinedIf(when & world_.variable("a captured pointer is misused", 1),
                             "another function uses " + part.name + " against its attributes");
    if (!part.isSeparate || part.kind == Block::Kind::Constant || part.isOutOfReach)
      continue;
    const Capture* known = captureOf(listOf(state_.captures), part);
    if (known != nullptr && known->when.isAllOnes())
      continue;
    if (next != 0 && part.isKnown() && part.showings.empty())
      blocks_.show(pointerTo(part).bits, 0);
    blocks_.noteCapture(part);
    added.push_back(
        {&part, world_.guesses() ? world_.graph().boolean(true) : execution_.reached() & when});
  }
  if (!added.empty())
    state_.captures =
        unite(state_.captures, std::make_shared<const std::vector<Capture>>(std::move(added)));
}

void Memory::hold(const Target& holder, Block& held, Term when) {
  if (holder.block->isSeparate)
    holder.block->holds.insert(&held);
  if (holder.block->isSeparate && captureOf(listOf(state_.captures), *holder.block) == nullptr)
    return;
  if (held.isKnown())
    blocks_.show(pointerTo(held).bits, 0);
  capture(held, holder.when & when);
}

void Memory::notePointerIn(const Target& holder, Term pointer) {
  for (const Target& target : blocks_.targetsOf(pointer))
    if (target.block->isSeparate || target.block->isArgument)
      hold(holder, *target.block, target.when);
}

void Memory::checkNothingKept(Term when) {
  for (const Write& kept : keptPointers_) {
    const unsigned width = kept.place.address.width();
    const Lane there = read({state_.time, kept.place, Reader::Form::Pointer, width}).lane;
    undefinedUnlessPoison(execution_, world().options(), there.poison, [&] {
      execution_.undefinedIf(when & kept.guard & ~there.poison &
                                 eq(provenanceOf(there.bits), provenanceOf(kept.lane.bits)),
                             "a pointer is left in memory despite `captures`");
    });
  }
}

} // namespace assay
