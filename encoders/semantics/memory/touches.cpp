// The part of Memory that keeps a record of accesses, for the promises about all of them together.

#include "encoders/semantics/memory/memory.h"
#include "encoders/term/build.h"

namespace assay {

void Memory::noteTouch(const Place& place, Term size, Term when, bool isWrite) {
  log_.push_back({place, size, execution_.reached() & when, isWrite});
  if (!place.block->isLocal())
    touches_.push_back(log_.back());
}

void Memory::noteRewrite(const MemoryAccess& access) {
  for (const Target& target : access.targets)
    if (!target.block->isLocal())
      touches_.push_back(
          {access.in(target), access.size, execution_.reached() & target.when, /*isWrite=*/true});
}

void Memory::lend(Block& block, Term when) {
  if (block.isArgument)
    log_.push_back({{&block}, {}, execution_.reached() & when, false, Touch::Kind::Loan});
}

void Memory::noteCall(Term epoch) {
  log_.push_back({{nullptr, epoch}, {}, execution_.reached(), true, Touch::Kind::Call});
}

void Memory::noteCalleeTouch(const Block* block, Term reads, Term writes) {
  if (block != nullptr && (block->isLocal() || block->kind == Block::Kind::Constant))
    return;
  for (const auto [when, isWrite] : {std::pair{reads, false}, {writes, true}})
    if (!when.isZero())
      calleeTouches_.push_back({block, execution_.reached() & when, isWrite});
}

} // namespace assay
