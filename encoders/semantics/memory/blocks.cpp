#include "encoders/semantics/memory/blocks.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"

#include <fmt/format.h>

namespace assay {
namespace {

constexpr unsigned firstLocal = 1U << (Type::provenanceWidth - 2);
constexpr unsigned maxLocals = firstLocal;

Term isZero(Term term) { return eq(term, zeroLike(term)); }

Term lowBitsAreZero(Term term, std::uint64_t alignment) {
  return isZero(truncate(term, std::min(llvm::Log2_64(alignment), term.width())));
}

Term alignedDown(Term address, std::uint64_t alignment) {
  const unsigned zeros = std::min(llvm::Log2_64(alignment), address.width() - 1);
  return address & address.graph().constant(llvm::APInt::getBitsSetFrom(address.width(), zeros));
}

/// How far an address is from the start of a known block.
Term offsetIn(const Block& block, Term address) {
  const auto [base, offset] = splitConstant(address);
  if (base == block.start)
    return constantLike(address, offset);
  if (base.is(Op::Add) && llvm::is_contained(base.operands(), block.start))
    return displaced(base[base[0] == block.start ? 1 : 0], offset);
  return address - block.start;
}

Term knownContains(const Block& block, Term address, Term size) {
  const Term offset = offsetIn(block, address);
  const auto fitsIn = [&](Term room) { return ule(size, room) & ule(offset, room - size); };
  const Term surely = fitsIn(constantLike(size, block.leastSize));
  return surely.isAllOnes() ? surely : fitsIn(block.size);
}

} // namespace

Lane pointerTo(const Block& block) {
  return definedLane(makePointer(block.provenance, block.start));
}

Blocks::Blocks(World& world, Execution& execution, std::vector<Placement> placements)
    : world_(world), execution_(execution), placements_(std::move(placements)) {}

Block& Blocks::add(Block block, unsigned number, unsigned addressWidth, bool sourceChooses) {
  Graph& graph = world_.graph();
  world_.guesses();
  block.provenance = graph.constant(Type::provenanceWidth, number);
  const Term given = world_.variable(fmt::format("start of block {}", number), addressWidth);
  block.start = alignedDown(sourceChooses ? chooseStart(block, given) : given, block.alignment);
  Block& added = blocks_.emplace_back(std::move(block));
  byProvenance_[added.provenance] = &added;
  return added;
}

Term Blocks::chooseStart(const Block& block, Term given) {
  // The comparison looks for these choices in the source's UB.
  if (world_.options().standIns)
    throw NotModelled("a stand-in for an address that the source chooses");
  return choices_.emplace_back(
      world_.graph().variable("start of " + block.name, given.width(), Role::SourceFixed, given));
}

Block& Blocks::addNamed(const std::string& key, Block block, unsigned addressWidth) {
  return add(std::move(block), world_.numberOf(key), addressWidth, /*sourceChooses=*/false);
}

unsigned Blocks::numberOf(const Block& local) {
  return local.provenance.value().getZExtValue() - firstLocal;
}

Placement Blocks::nextPlacement() const {
  const unsigned index = locals_.size();
  if (index < placements_.size())
    return placements_[index];
  return {execution_.side() == Side::Source ? index : maxLocals + index};
}

Block& Blocks::addLocal(Block block, unsigned addressWidth) {
  if (locals_.size() == maxLocals)
    throw NotModelled(fmt::format("more than {} allocations", maxLocals));
  const Placement placement = nextPlacement();
  block.alignment = std::max(block.alignment, placement.alignment);
  block.isOutOfReach = placement.isOutOfReach;
  const bool sourceChooses =
      execution_.side() == Side::Source && !placement.isPinned && !world_.guesses();
  return *locals_.emplace_back(
      &add(std::move(block), firstLocal + placement.number, addressWidth, sourceChooses));
}

Block& Blocks::addLedger() {
  Block& ledger = blocks_.emplace_back();
  ledger.kind = Block::Kind::Ledger;
  ledger.isSeparate = true;
  return ledger;
}

void Blocks::expect(Term provenance, const Captures& captures) {
  expected_[provenance].push_back(captures);
}

void Blocks::noteCapture(Block& block) {
  if (!std::exchange(block.isEverCaptured, true))
    captured_.push_back(&block);
}

Block& Blocks::of(Term provenance) {
  if (provenance.mentions(Role::Read))
    if (Block* input = find(withDefaults(provenance, Role::Read)); input && input->isArgument)
      return *input;
  const Term key = world_.simplified(provenance);
  Block*& block = byProvenance_[key];
  if (block == nullptr) {
    block = &blocks_.emplace_back();
    block->kind = key.isZero() ? Block::Kind::None : Block::Kind::Foreign;
    block->provenance = provenance;
  }
  if (const auto arrival = expected_.find(provenance); arrival != expected_.end()) {
    block->hasArrived = true;
    for (const Captures& captures : arrival->second)
      for (const Capture& capture : listOf(captures))
        block->reaches.insert(capture.block);
    expected_.erase(arrival);
  }
  return *block;
}

Block& Blocks::anywhere() {
  Block& block = of(world_.variable("any block", Type::provenanceWidth));
  block.hasArrived = true;
  return block;
}

llvm::SmallVector<Target, 1> Blocks::targetsOf(Term pointer) {
  llvm::SmallVector<Target, 1> targets;
  for (const Origin& origin : originsOf(pointer))
    targets.push_back({origin.when, &of(origin.provenance), origin.provenance});
  return targets;
}

std::pair<Term, Term> Blocks::boundsOf(const Block& block, Term provenance, unsigned addressWidth) {
  if (block.isKnown())
    return {block.start, block.start + block.size};
  world_.guesses();
  // Small values of the functions give a large block, so that most samples run without UB.
  const Term large =
      world_.graph().constant(llvm::APInt::getLowBitsSet(addressWidth, addressWidth - 1));
  return {world_.apply("block start", addressWidth, provenance),
          world_.apply("block end", addressWidth, provenance) ^ large};
}

bool Blocks::surelyContains(const Block& block, Term address, std::uint64_t size) {
  const auto [base, offset] = splitConstant(address);
  return base == block.sureAddress && offset >= 0 && size <= block.sureSize &&
         std::cmp_less_equal(offset, block.sureSize - size);
}

Term Blocks::contains(const Target& target, Term address, Term size, unsigned space) {
  const Block& block = *target.block;
  const Term isNullItself = size.isZero() ? isZero(address) : world_.graph().boolean(false);
  // Where null is valid, it points into whatever block is there.
  if (block.kind == Block::Kind::None && !nullIsValid(space))
    return isNullItself;
  if (block.isKnown())
    return knownContains(block, address, size);
  if (size.isConstant() && surelyContains(block, address, size.value().getZExtValue()))
    return world_.graph().boolean(true);

  const auto [start, end] = boundsOf(block, target.provenance, address.width());
  const Term after =
      size.isConstant() ? displaced(address, size.value().getSExtValue()) : address + size;
  Term inside = ule(start, address) & ule(after, end);
  if (!size.isZero())
    inside &= ule(address, after);
  if (nullIsValid(space))
    return inside;
  return ite(isZero(target.provenance), isNullItself, inside & ~isZero(address));
}

Term Blocks::isReadOnly(const Target& target) {
  if (!target.block->isKnown())
    return world_.apply("block is read-only", 1, target.provenance);
  return world_.graph().boolean(target.block->kind == Block::Kind::Constant);
}

Term Blocks::isOnStack(const Target& target) {
  Term isLocal = world_.graph().boolean(target.block->kind == Block::Kind::Stack);
  for (Block* captured : captured_)
    if (captured->kind == Block::Kind::Stack && mayReach(*target.block, *captured))
      isLocal |= eq(target.provenance, captured->provenance);
  return isLocal;
}

Term Blocks::isNull(Pointer pointer) {
  const Term address = addressOf(pointer.lane.bits);
  const auto staysInside = [&](const Target& target) {
    return !nullIsValid(pointer.space) &&
           (target.block->isKnown()
                ? knownContains(*target.block, address, zeroLike(address)).isAllOnes()
                : surelyContains(*target.block, address, 0));
  };
  if (llvm::all_of(targetsOf(pointer.lane.bits), staysInside))
    return world_.graph().boolean(false);
  useAddress(pointer.lane.bits);
  return isZero(address);
}

Term Blocks::isAligned(Pointer pointer, std::uint64_t alignment) {
  if (alignment == 1)
    return world_.graph().boolean(true);
  const Term address = addressOf(pointer.lane.bits);
  const llvm::SmallVector<Target, 1> targets = targetsOf(pointer.lane.bits);
  const Block& first = *targets.front().block;
  if (targets.size() == 1 && first.isKnown() && first.alignment >= alignment)
    return lowBitsAreZero(offsetIn(first, address), alignment);
  useAddress(pointer.lane.bits);
  // A multiple of the alignment changes nothing, and without it neighbours share one test.
  const auto [base, offset] = splitConstant(address);
  return lowBitsAreZero(displaced(base, offset & (alignment - 1)), alignment);
}

void Blocks::useAddress(Term pointer) {
  for (const Target& target : targetsOf(pointer))
    target.block->isAddressUsed = target.block->isAddressInspected = true;
}

/// Memory is found by address, so a block that both sides lend to a callee has one `start`. The
/// source's freedom to put it elsewhere is kept where it shows.
Term Blocks::comparedAddressOf(Term pointer) {
  Term address = addressOf(pointer);
  for (const Target& target : targetsOf(pointer)) {
    Block& block = *target.block;
    block.isAddressUsed = block.isAddressCompared = true;
    if (execution_.side() != Side::Source || !block.isLocal() || world_.isGuessing() ||
        world_.options().induction != nullptr || block.start.mentions(Role::SourceFixed))
      continue;
    if (!block.comparedStart)
      block.comparedStart = alignedDown(chooseStart(block, block.start), block.alignment);
    const auto [base, offset] = splitConstant(offsetIn(block, addressOf(pointer)));
    address = ite(target.when, displaced(block.comparedStart + base, offset), address);
  }
  return address;
}

void Blocks::tellAddress(Block& block, Term when) {
  if (!block.isLocal() || world_.isGuessing())
    return;
  when &= execution_.reached();
  block.isAddressTold = block.isAddressTold ? block.isAddressTold | when : when;
}

void Blocks::show(Term pointer, std::size_t occasion, bool tellsAddress) {
  for (const Target& target : targetsOf(pointer)) {
    Block& block = *target.block;
    block.isAddressUsed = true;
    if (tellsAddress)
      tellAddress(block, target.when);
    if (block.showings.empty())
      block.firstShowing = ++showings_;
    block.showings.push_back(occasion);
  }
}

} // namespace assay
