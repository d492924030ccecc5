#include "encoders/llvm/aliasing/retyping.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using Access = LabelledAccesses::Access;
using Accesses = std::vector<const Access*>;

llvm::DenseMap<Term, Accesses> typedByBase(const LabelledAccesses& side) {
  llvm::DenseMap<Term, Accesses> byBase;
  for (const Access& access : side.all())
    if (access.size && !access.label.types.empty())
      byBase[access.anchor.base].push_back(&access);
  return byBase;
}

bool retypes(World& world, const Access& first, const Access& second) {
  return (first.isWrite || second.isWrite) && first.mayShareBytes(second) &&
         typesConflict(first.label, second.label) &&
         !world.simplified(first.when & second.when).isZero();
}

/// Whether the target has the source's last accesses, in order, and leaves out only reads of them.
bool keepsOrder(World& world, llvm::ArrayRef<const Access*> source,
                llvm::ArrayRef<const Access*> target) {
  for (const Access* original : llvm::reverse(source)) {
    if (target.empty())
      break;
    const Access& access = *target.back();
    if (access.isWrite == original->isWrite && access.anchor.offset == original->anchor.offset &&
        access.size == original->size && world.areSame(access.when, original->when) &&
        llvm::is_contained(original->label.types, access.label.types.front()))
      target = target.drop_back();
    else if (original->isWrite)
      return false;
  }
  return target.empty();
}

} // namespace

llvm::DenseMap<const Access*, bool> findRetyped(const LabelledAccesses& source,
                                                const LabelledAccesses& target) {
  World& world = memoryOf(source.frame()).world();
  llvm::DenseMap<const Access*, bool> found;
  const llvm::DenseMap<Term, Accesses> inTarget = typedByBase(target);
  for (auto& [base, before] : typedByBase(source)) {
    Accesses retyped;
    for (const Access* access : before)
      if (llvm::any_of(before,
                       [&](const Access* other) { return retypes(world, *access, *other); }))
        retyped.push_back(access);
    if (retyped.empty())
      continue;
    Accesses after = inTarget.lookup(base);
    for (Accesses* side : {&before, &after})
      llvm::erase_if(*side, [&](const Access* access) {
        return llvm::none_of(retyped,
                             [&](const Access* other) { return access->mayShareBytes(*other); });
      });
    const bool isKept = keepsOrder(world, before, after);
    for (const Access* access : retyped)
      found[access] = isKept;
  }
  return found;
}

} // namespace assay
