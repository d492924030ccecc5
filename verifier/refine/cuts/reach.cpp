#include "verifier/refine/cuts/reach.h"

#include <llvm/ADT/STLExtras.h>

#include <deque>

namespace assay {

llvm::DenseSet<const Cut*> within(Reach reach, llvm::ArrayRef<Cut*> roots) {
  llvm::DenseSet<const Cut*> open;
  std::size_t copies = 0;
  std::deque<Cut*> pending;
  std::vector<Cut*> shared;
  const auto meet = [&](llvm::ArrayRef<Cut*> cuts) {
    for (Cut* cut : cuts) {
      if (cut->resolved().isShared)
        shared.push_back(&cut->resolved());
      else if (!cut->constant)
        pending.push_back(&cut->resolved());
      if (reach.view == Reach::View::Original && cut->side == Side::Source && cut->replacement)
        shared.push_back(cut);
    }
  };
  meet(roots);
  for (unsigned depth = 0; depth <= reach.depth; ++depth) {
    for (; !pending.empty() && copies / roots.size() < reach.copies; pending.pop_front()) {
      const Cut& cut = *pending.front();
      // A value with reads is copied for each use.
      if (open.insert(&cut).second || cut.standIn->lane.bits.mentions(Role::Read)) {
        ++copies;
        meet(cut.operands);
      }
    }
    llvm::sort(shared, std::greater());
    shared.erase(llvm::unique(shared), shared.end());
    llvm::append_range(pending, llvm::ArrayRef(shared).take_front(reach.breadth));
    shared.clear();
  }
  return open;
}

} // namespace assay
