#include "rules/shuffle/mask.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::shuffles {
namespace {

Term constantEntry(Graph& graph, std::int64_t entry) { return graph.constant(entryWidth, entry); }

template <class Entries> Term equalEntries(llvm::ArrayRef<Term> group, const Entries& expected) {
  Term all = group.front().graph().boolean(true);
  for (auto [entry, wanted] : llvm::zip_equal(group, expected))
    all &= eq(entry, wanted);
  return all;
}

/// The only wide entry that a group could become.
int candidateFor(llvm::ArrayRef<int> group, unsigned scale) {
  const auto* defined = llvm::find_if(group, [](int entry) { return entry >= 0; });
  return defined == group.end() ? group.front() : static_cast<int>(*defined / scale);
}

} // namespace

Term isSentinel(Term entry) { return signBit(entry); }

llvm::SmallVector<Term> narrowEntry(Term wide, unsigned scale) {
  const Term first = wide * constantLike(wide, scale);
  llvm::SmallVector<Term> group;
  for (unsigned part = 0; part < scale; ++part)
    group.push_back(ite(isSentinel(wide), wide, first + constantLike(wide, part)));
  return group;
}

Term isExactGroup(llvm::ArrayRef<Term> group, Term wide) {
  return equalEntries(group, narrowEntry(wide, group.size()));
}

Term isPartialGroup(llvm::ArrayRef<Term> group, Term wide) {
  Term all = wide.graph().boolean(true);
  for (auto [entry, wanted] : llvm::zip_equal(group, narrowEntry(wide, group.size())))
    all &= eq(entry, wanted) | eq(entry, allOnesLike(entry));
  return all;
}

Term isUnalignedGroup(llvm::ArrayRef<Term> group, Term wide) {
  const llvm::SmallVector<Term> aligned = narrowEntry(wide, group.size());
  const Term offset = group.front() - aligned.front();
  const auto shifted = llvm::map_range(aligned, [&](Term entry) { return entry + offset; });
  const Term startsInside = ~isSentinel(wide) & ult(offset, constantLike(wide, group.size()));
  return isExactGroup(group, wide) | (startsInside & equalEntries(group, shifted));
}

Term isReversedGroup(llvm::ArrayRef<Term> group, Term wide) {
  const llvm::SmallVector<Term> inOrder = narrowEntry(wide, group.size());
  return isExactGroup(group, wide) | equalEntries(group, llvm::reverse(inOrder));
}

std::optional<Mask> widenMask(llvm::ArrayRef<int> mask, unsigned scale, GroupTest accepts) {
  if (mask.size() % scale != 0)
    return std::nullopt;
  Graph graph;
  Mask widened;
  for (; !mask.empty(); mask = mask.drop_front(scale)) {
    llvm::SmallVector<Term> group;
    for (int entry : mask.take_front(scale))
      group.push_back(constantEntry(graph, entry));
    widened.push_back(candidateFor(mask.take_front(scale), scale));
    if (!accepts(group, constantEntry(graph, widened.back())).isAllOnes())
      return std::nullopt;
  }
  return widened;
}

std::optional<Mask> narrowMask(llvm::ArrayRef<int> mask, unsigned scale) {
  Graph graph;
  Mask narrowed;
  for (int wide : mask) {
    for (Term entry : narrowEntry(constantEntry(graph, wide), scale)) {
      if (!entry.value().isSignedIntN(32))
        return std::nullopt;
      narrowed.push_back(static_cast<int>(entry.value().getSExtValue()));
    }
  }
  return narrowed;
}

} // namespace assay::shuffles
