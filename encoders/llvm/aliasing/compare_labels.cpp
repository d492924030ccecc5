/// A label binds the accesses of other functions and other trips too, which the terms do not show.
/// So a proof needs the source to vouch for each byte that the target labels: it accesses that byte
/// as well, and promises at least as much. Then the target has a conflict only if the source has.
/// A refutation needs a real conflict in the target, if any, and none in the source.

#include "encoders/llvm/aliasing/compare_labels.h"

#include "encoders/llvm/aliasing/retyping.h"
#include "encoders/llvm/aliasing/scope_declarations.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/IR/Instruction.h>

namespace assay {
namespace {

using Access = LabelledAccesses::Access;
using Conflicts = LabelledAccesses::Conflicts;

/// Larger accesses are looked up by their first byte only.
constexpr std::uint64_t maxIndexedSize = 256;

std::uint64_t indexedBytesOf(const Access& access) {
  const std::uint64_t size = access.constantSize();
  return size == 0 || size > maxIndexedSize ? 1 : size;
}

class Vouching {
public:
  Vouching(const LabelledAccesses& source, const LabelledAccesses& target)
      : source_(source), world_(memoryOf(source.frame()).world()),
        retyped_(findRetyped(source, target)) {
    llvm::DenseSet<Term> targetBases;
    for (const Access& access : target.all())
      targetBases.insert(access.anchor.base);
    for (const Access& access : source.all()) {
      for (std::uint64_t byte = 0; byte < indexedBytesOf(access); ++byte)
        byByte_[{access.anchor.base, access.anchor.offset + byte}].push_back(&access);
      if (!targetBases.contains(access.anchor.base))
        rewritten_.push_back(&access);
    }
  }

  /// When the source vouches for an access of the target.
  Term vouchesFor(const Access& access) {
    guessScopes(access);
    const Term byOffsets = vouchesNearby(access);
    if (isPlainly(byOffsets, access))
      return access.when;
    Term vouches = byOffsets;
    for (const Access* other : rewritten_)
      if (other->size == access.size && isFit(*other, access))
        vouches |= covers(*other, access) & eq(other->place.address, access.place.address);
    if (!access.size || (world_.guesses() && !vouches.isZero()))
      return vouches;
    const Term byte = world_.variable("labelled address", access.place.address.width());
    const auto hits = [&](const Access& each) { return ult(byte - each.place.address, each.size); };
    for (const Access& other : source_.all())
      if (isFit(other, access))
        vouches |= covers(other, access) & hits(other);
    return vouches | ~hits(access);
  }

private:
  bool isPlainly(Term vouches, const Access& access) {
    return world_.simplified(access.when & ~vouches).isZero();
  }

  llvm::ArrayRef<const Access*> accessesAt(const Access& access, std::uint64_t byte) const {
    const auto found = byByte_.find({access.anchor.base, access.anchor.offset + byte});
    if (found == byByte_.end())
      return {};
    return found->second;
  }

  /// Looks only at accesses that lie at a constant distance.
  Term vouchesNearby(const Access& access) {
    const auto isWhole = [](const Access& each) {
      return indexedBytesOf(each) == each.constantSize();
    };
    Term all = world_.graph().boolean(true);
    for (std::uint64_t byte = 0; byte < indexedBytesOf(access); ++byte) {
      Term any = world_.graph().boolean(false);
      for (const Access* other : accessesAt(access, byte)) {
        if (!isFit(*other, access))
          continue;
        Term holds = covers(*other, access);
        if (access.size && !isWhole(access))
          holds &= ule(access.size, other->size) & eq(access.place.address, other->place.address);
        // Most have a twin, and then the others would only make the term larger.
        if (world_.areSame(holds, access.when)) {
          any = access.when;
          break;
        }
        any |= holds;
      }
      all = all == any ? all : all & any;
    }
    return all;
  }

  bool isFit(const Access& original, const Access& access) const {
    if (const auto found = retyped_.find(&original);
        found != retyped_.end() && !access.label.types.empty() &&
        (!found->second || original.anchor.base != access.anchor.base))
      return false;
    return original.kind == access.kind && original.place.space == access.place.space &&
           (original.isWrite || !access.isWrite) &&
           promisesNoMore(access.label, original.label, [&](const Scope& scope) {
             return counterparts_.lookup({scope.node, scope.instance});
           });
  }

  Term covers(const Access& original, const Access& access) {
    if (!access.size || world_.areSame(original.provenance(), access.provenance()))
      return original.when;
    return original.when & eq(original.provenance(), access.provenance());
  }

  /// A new scope of the target is taken for one of that name, on an access to the same place if
  /// there is one.
  void guessScopes(const Access& access) {
    for (const auto list : {&AliasLabel::scopes, &AliasLabel::excluded})
      for (const Scope& scope : access.label.*list) {
        const auto takeFrom = [&](const Access* other, bool isSameNode) {
          return llvm::any_of(other->label.*list, [&](const Scope& original) {
            if (!scope.resembles(original) || (isSameNode && scope.node != original.node) ||
                !taken_.insert({original.node, original.instance}).second)
              return false;
            counterparts_[{scope.node, scope.instance}] = original;
            return true;
          });
        };
        const auto takeAmong = [&](auto&& others) {
          return llvm::any_of(std::array{true, false}, [&](bool isSameNode) {
            return llvm::any_of(others,
                                [&](const Access* other) { return takeFrom(other, isSameNode); });
          });
        };
        if (!counterparts_.contains({scope.node, scope.instance}) &&
            !takeAmong(accessesAt(access, 0)))
          takeAmong(rewritten_);
      }
  }

  using ScopeKey = std::pair<const llvm::MDNode*, unsigned>;

  const LabelledAccesses& source_;
  World& world_;
  llvm::DenseMap<const Access*, bool> retyped_;
  llvm::DenseMap<std::pair<Term, std::int64_t>, std::vector<const Access*>> byByte_;
  std::vector<const Access*> rewritten_; ///< The target has no access with their base.
  llvm::DenseMap<ScopeKey, Scope> counterparts_;
  llvm::DenseSet<ScopeKey> taken_;
};

void requireVouching(const LabelledAccesses& source, const LabelledAccesses& target) {
  Vouching vouching(source, target);
  Execution& execution = target.frame().execution();
  World& world = memoryOf(target.frame()).world();
  if (!hasPlainDeclarations(target.frame().function()))
    execution.approximate(Approximation::Kind::Fewer,
                          "which declaration of an alias scope an access belongs to");
  for (const Access& access : target.all()) {
    // It is about the value at one moment, for which no other access can vouch.
    if ((access.label.marks & AliasLabel::InvariantGroup) != 0)
      execution.approximate(Approximation::Kind::Fewer, "`!invariant.group` in the target");
    if (target.isHarmless(access))
      continue;
    const Term vouches = vouching.vouchesFor(access);
    if (vouches == access.when)
      continue;
    const std::string what =
        "the target's metadata about aliasing on " + target.frame().nameOf(*access.instruction);
    if (!world.narrows())
      execution.undefinedIf(access.when & ~vouches, what + " is new");
    else
      execution.approximate(Approximation::Kind::Fewer, what + " may be new");
  }
}

} // namespace

void compareLabels(const LabelledAccesses& source, const LabelledAccesses& target) {
  if (source.all().empty() && target.all().empty())
    return;
  requireVouching(source, target);
  World& world = memoryOf(source.frame()).world();
  if (!world.narrows()) {
    if (!world.guesses())
      source.addConflicts(Conflicts::OfDistinctPointers);
    return;
  }
  source.addConflicts(Conflicts::Possible);
  target.addConflicts(Conflicts::Certain);
  for (const Access& access : source.all())
    if (access.label.marks != 0 || !access.size)
      avoidInRefutations(source.frame(),
                         "the metadata about aliasing on " +
                             source.frame().nameOf(*access.instruction) + " has no meaning here",
                         access.when);
}

} // namespace assay
