/// Times grow in the order of encoding, and `before` makes them a tree of dominators. A search
/// takes the latest write in that order that matters, and then finds from the tree whether it lies
/// on the way, inside a join on the way, or on another branch.

#include "encoders/semantics/memory/history.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

constexpr std::size_t maxSteps = 1'000'000;
/// Larger writes, and offsets that could wrap, stay out of the index by bytes.
constexpr std::uint64_t maxIndexedSize = 16;
constexpr unsigned indexedOffsetBits = 30;

bool isIndexable(Anchor anchor, std::uint64_t size) {
  return anchor.base && anchor.base.width() > indexedOffsetBits + 1 && size <= maxIndexedSize &&
         llvm::isIntN(indexedOffsetBits, anchor.offset);
}

std::uint64_t constantSizeOf(const Write& write) {
  const std::uint64_t unknown = llvm::maxIntN(64);
  return write.size && write.size.isConstant() ? write.size.value().getLimitedValue(unknown)
                                               : unknown;
}

/// A write that is as large as its block covers it, or else is UB.
bool fills(const Write& write, const Block& block) {
  return !write.size || (write.place.block == &block && block.isLocal() &&
                         block.size.isConstant() && write.size == block.size);
}

bool mayHit(const Write& write, const History::Extent& extent) {
  Block& block = *extent.block;
  if (write.place.block == nullptr)
    return !block.isSeparate || captureOf(listOf(write.touches), block) != nullptr;
  if (!mayOverlap(*write.place.block, block))
    return false;
  const std::optional<std::int64_t> offset = write.anchor.distanceTo(extent.anchor);
  return !offset || !write.size.isConstant() ||
         (*offset < static_cast<std::int64_t>(constantSizeOf(write)) &&
          *offset > -static_cast<std::int64_t>(extent.size));
}

} // namespace

Place Place::operator+(std::int64_t offset) const {
  return {block, displaced(address, offset), llvm::MinAlign(alignment, offset), space};
}

std::optional<std::int64_t> Anchor::distanceTo(Anchor other) const {
  if (!base || base != other.base)
    return std::nullopt;
  return llvm::SignExtend64(static_cast<std::uint64_t>(other.offset) - offset, base.width());
}

Anchor anchorOf(World& world, Term address) {
  const auto [outer, outerOffset] = splitConstant(address);
  const auto [base, offset] = splitConstant(world.simplified(outer));
  return {base, llvm::SignExtend64(static_cast<std::uint64_t>(outerOffset) + offset, base.width())};
}

History::History(Blocks& blocks, ByteOrder order) : blocks_(blocks), order_(order) {
  moments_.push_back({0, 0, 0, std::nullopt, {}});
}

Time History::append(Moment moment) {
  const Moment& parent = moments_[moment.before];
  const Moment& far = moments_[parent.jump];
  moment.depth = parent.depth + 1;
  moment.jump =
      parent.depth - far.depth == far.depth - moments_[far.jump].depth ? far.jump : moment.before;
  moments_.push_back(std::move(moment));
  return moments_.size() - 1;
}

Time History::add(Time before, Write write) {
  if (write.guard.isZero())
    return before;
  Block* block = write.place.block;
  write.happens = blocks_.execution().reached() & write.guard;
  write.time = moments_.size();
  if (write.size)
    write.anchor = anchorOf(blocks_.world(), write.place.address);
  const Time time = append({before, 0, 0, std::move(write), {}});
  enlist(block != nullptr && block->isSeparate ? block->writes : shared_, time);
  if (block != nullptr && block->kind != Block::Kind::Ledger)
    lastPlace_ = &moments_[time].write->place;
  return time;
}

void History::enlist(std::vector<Time>& list, Time time) {
  const Write& write = *moments_[time].write;
  if (const std::uint64_t size = constantSizeOf(write); isIndexable(write.anchor, size)) {
    Run* run = list.empty() ? nullptr : runOf_.lookup(list.back());
    const Write* first = run != nullptr ? &*moments_[run->first].write : nullptr;
    if (!first || first->place.block != write.place.block ||
        first->anchor.base != write.anchor.base)
      run = &runs_.emplace_back(time);
    for (std::uint64_t byte = 0; byte < size; ++byte)
      run->writesTo[write.anchor.offset + byte].push_back(time);
    runOf_[time] = run;
  }
  list.push_back(time);
}

Time History::join(llvm::ArrayRef<Arm> arms) {
  if (llvm::all_of(arms, [&](const Arm& arm) { return arm.time == arms.front().time; }))
    return arms.front().time;
  Time before = arms.front().time;
  for (const Arm& arm : arms)
    before = commonAncestor(before, arm.time);
  return append({before, 0, 0, std::nullopt, {arms.begin(), arms.end()}});
}

Time History::climb(Time time, Time limit) const {
  while (time != 0 && moments_[time].before >= limit)
    time = moments_[time].jump >= limit ? moments_[time].jump : moments_[time].before;
  return time;
}

Time History::commonAncestor(Time first, Time second) const {
  while (first != second) {
    if (first < second)
      std::swap(first, second);
    first = moments_[climb(first, second + 1)].before;
  }
  return first;
}

Time History::latestIn(llvm::ArrayRef<Time> list, Time time, const Extent& extent) {
  const Time* next = llvm::upper_bound(list, time);
  while (next != list.begin()) {
    const Time candidate = *--next;
    const Write& write = *moments_[candidate].write;
    if (mayHit(write, extent))
      return candidate;
    const Run* run = runOf_.lookup(candidate);
    if (run == nullptr || !isIndexable(extent.anchor, extent.size))
      continue;
    Time latest = 0;
    if (write.anchor.base == extent.anchor.base && mayOverlap(*write.place.block, *extent.block))
      for (std::uint64_t byte = 0; byte < extent.size; ++byte)
        if (auto found = run->writesTo.find(extent.anchor.offset + byte);
            found != run->writesTo.end())
          if (const Time* after = llvm::upper_bound(found->second, candidate);
              after != found->second.begin())
            latest = std::max(latest, *std::prev(after));
    if (latest != 0)
      return latest;
    next = llvm::lower_bound(list, run->first);
  }
  return 0;
}

Time History::seek(Time time, const Extent& extent) {
  Block& block = *extent.block;
  while (time != 0) {
    Time latest = latestIn(block.writes, time, extent);
    if (!block.isSeparate || block.isEverCaptured)
      latest = std::max(latest, latestIn({llvm::ArrayRef(shared_).drop_front(
                                             llvm::upper_bound(shared_, latest) - shared_.begin())},
                                         time, extent));
    for (Block* other : block.hasArrived ? block.reaches.getArrayRef() : blocks_.captured())
      if (mayReach(block, *other))
        latest = std::max(latest, latestIn(other->writes, time, extent));
    if (latest == 0)
      break;
    time = climb(time, latest);
    if (time == latest || !moments_[time].write)
      return time;
    time = moments_[time].before;
  }
  return 0;
}

Term History::affects(const Write& write, const Block& block) const {
  const Block* written = write.place.block;
  if (written == nullptr)
    return block.isSeparate ? write.guard & captureOf(listOf(write.touches), block)->when
                            : write.guard;
  if (write.size || written == &block)
    return write.guard;
  return write.guard & eq(written->provenance, block.provenance);
}

void History::visit(Time time, Block& block, llvm::function_ref<void(const Write&)> visit) {
  llvm::SmallDenseSet<Time, 16> seen{0};
  llvm::SmallVector<Time> pending{time};
  while (!pending.empty()) {
    const Time found = seek(pending.pop_back_val(), {&block});
    if (!seen.insert(found).second)
      continue;
    spend();
    const Moment& moment = moments_[found];
    for (const Arm& arm : moment.arms)
      pending.push_back(arm.time);
    if (!moment.write)
      continue;
    const Write& write = *moment.write;
    visit(write);
    if (!fills(write, block) || write.maySkipBytes || !affects(write, block).isAllOnes())
      pending.push_back(moment.before);
  }
}

void History::allowUndef(Term epoch, UndefHolders holders, Term selector) {
  auto& [known, knownSelector] = undefAt_[epoch];
  known.locals.merge(holders.locals);
  known.isShared |= holders.isShared;
  knownSelector = selector;
}

Term History::undefSelector(Term epoch, const Block& block) const {
  const auto found = undefAt_.find(epoch);
  if (found == undefAt_.end())
    return {};
  const auto& [holders, selector] = found->second;
  const auto holds = [&](const Block& local) {
    return local.isLocal() && holders.locals.contains(local.provenance.value().getZExtValue());
  };
  const auto isReached = [&](Block* local) { return holds(*local) && mayReach(block, *local); };
  return holds(block) || (!block.isLocal() && holders.isShared) ||
                 llvm::any_of(blocks_.captured(), isReached)
             ? selector
             : Term();
}

void History::spend() {
  if (++steps_ > maxSteps)
    throw NotModelled("so many reads and writes that may overlap");
}

} // namespace assay
