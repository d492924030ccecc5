/// Most of a target is its source unchanged, apart from the names of the choices. Two terms have
/// the same shape if they are equal once each choice is replaced by what it is a choice of. Copying
/// choices between such terms makes them one node, so no solver has to compare them.

#include "verifier/refine/witness/matching.h"

#include "encoders/semantics/float/layers.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/STLExtras.h>

#include <map>
#include <unordered_map>

namespace assay {
namespace {

constexpr Role choices = Role::SourceChoice | Role::TargetChoice;

/// More partners than this are not tried for one term.
constexpr unsigned partnerLimit = 16;

bool isOfSource(Term term) { return term.mentions(Role::SourceChoice); }
bool isOfTarget(Term term) { return term.mentions(Role::TargetChoice) && !isOfSource(term); }

using Pair = std::pair<Term, Term>;

/// Which factor of a fused product bears its sign depends on the age of the terms, not their shape.
Term operandOf(Term term, unsigned index) {
  return term.is(Op::FMulAdd) && index < 2 ? withoutNegation(term[index]).term : term[index];
}

class Matcher {
public:
  Matcher(llvm::ArrayRef<Term> roots, const HintedChoices& hinted)
      : hinted_(hinted), terms_(subtermsMentioning(roots, choices)) {
    for (Term term : terms_)
      describe(term);
  }

  llvm::DenseMap<Term, Term> run() && {
    for (Term term : llvm::reverse(terms_))
      if (term.is(Op::Eq) && isOfSource(term[0]) != isOfSource(term[1]))
        descend(isOfSource(term[0]) ? Pair(term[0], term[1]) : Pair(term[1], term[0]));
    matchLargestFirst();
    matchReadsInOrder();
    return std::move(partners_);
  }

private:
  struct Description {
    std::size_t shape;
    unsigned height;
    std::uint32_t firstChoice; ///< Choices are numbered in program order.
  };

  Description descriptionOf(Term term) const {
    return term.mentions(choices) ? descriptions_.lookup(term) : Description{term.id(), 0, ~0U};
  }
  std::size_t shapeOf(Term term) const { return descriptionOf(term).shape; }

  void describe(Term term) {
    if (term.is(Op::Variable)) {
      const Term input = inputReadBy(term);
      descriptions_[term] = {
          input ? llvm::hash_combine(input.id())
                : llvm::hash_combine(term.symbol().name, term.width(), hinted_.subjectOf(term)),
          0, term.id()};
      return;
    }
    Description description{0, 0, ~0U};
    llvm::SmallVector<std::size_t, 3> shapes;
    for (unsigned index = 0; index < term.operands().size(); ++index) {
      const Description part = descriptionOf(operandOf(term, index));
      shapes.push_back(part.shape);
      description.height = std::max(description.height, part.height + 1);
      description.firstChoice = std::min(description.firstChoice, part.firstChoice);
    }
    if (isCommutative(term.op()) && shapes[0] > shapes[1])
      std::swap(shapes[0], shapes[1]);
    description.shape = llvm::hash_combine(term.op(), term.width(), term.parameter(),
                                           llvm::hash_combine_range(shapes));
    descriptions_[term] = description;
  }

  int likeness(Term source, Term target) const {
    return (shapeOf(source) == shapeOf(target) ? 4 : 0) + (source.op() == target.op() ? 1 : 0);
  }

  /// Adds the operands of two terms with one operation, in their likeliest pairing.
  void pairOperands(Pair terms, llvm::SmallVectorImpl<Pair>& pending) const {
    const auto [source, target] = terms;
    const auto likenessOf = [&](unsigned left, unsigned right) {
      return likeness(operandOf(source, left), operandOf(target, right));
    };
    const bool crossed = isCommutative(source.op()) &&
                         likenessOf(0, 1) + likenessOf(1, 0) > likenessOf(0, 0) + likenessOf(1, 1);
    for (unsigned index = 0; index < source.operands().size(); ++index)
      pending.emplace_back(operandOf(source, index),
                           operandOf(target, crossed && index < 2 ? 1 - index : index));
  }

  static bool haveOneOperation(Term source, Term target) {
    return source.op() == target.op() && source.operands().size() == target.operands().size();
  }

  /// Pairs the choices of two terms of one shape, unless that contradicts an earlier pair.
  bool unify(Pair roots) {
    llvm::SmallDenseMap<Term, Term, 8> added;
    llvm::SmallVector<Pair> pending{roots};
    while (!pending.empty()) {
      const auto [source, target] = pending.pop_back_val();
      if (!isOfSource(source))
        continue;
      const Term known = matched_.lookup(source);
      const auto [entry, isNew] = added.try_emplace(source, known ? known : target);
      if (entry->second != target || !haveOneOperation(source, target))
        return false;
      if (known || !isNew)
        continue;
      if (!source.is(Op::Variable))
        pairOperands({source, target}, pending);
      else if (!mayCopy(source, target))
        return false;
    }
    for (auto [source, target] : added) {
      matched_[source] = target;
      taken_.insert(target);
      if (source.is(Op::Variable))
        partners_[source] = target;
    }
    return true;
  }

  /// Follows two terms that should be equal down to the parts that have one shape.
  void descend(Pair roots) {
    llvm::SmallVector<Pair> pending{roots};
    while (!pending.empty()) {
      const auto [source, target] = pending.pop_back_val();
      if (!isOfSource(source) || !isOfTarget(target) || !descended_.insert({source, target}).second)
        continue;
      if (shapeOf(source) == shapeOf(target) && unify({source, target}))
        continue;
      if (haveOneOperation(source, target))
        pairOperands({source, target}, pending);
    }
  }

  /// Of several terms with one shape, the source's first goes with the target's first, and so on.
  void matchLargestFirst() {
    llvm::sort(terms_, [&](Term left, Term right) {
      const Description first = descriptionOf(left);
      const Description second = descriptionOf(right);
      return std::tuple(second.height, first.firstChoice, left.id()) <
             std::tuple(first.height, second.firstChoice, right.id());
    });
    std::unordered_map<std::size_t, std::vector<Term>> targets;
    for (Term term : terms_)
      if (isOfTarget(term))
        targets[shapeOf(term)].push_back(term);

    for (Term source : terms_) {
      const auto found = targets.find(shapeOf(source));
      if (!isOfSource(source) || matched_.contains(source) || found == targets.end())
        continue;
      const auto tryAmong = [&](bool taken) {
        unsigned tried = 0;
        return llvm::any_of(found->second, [&](Term target) {
          return taken_.contains(target) == taken && tried++ < partnerLimit &&
                 unify({source, target});
        });
      };
      if (!tryAmong(false))
        tryAmong(true);
    }
  }

  /// Reads of memory at addresses that only a solver can show equal have different shapes. If both
  /// sides have as many left over, they go together in program order.
  void matchReadsInOrder() {
    std::map<std::uint32_t, std::array<std::vector<Term>, 2>> leftOver; // By function and side.
    for (Term term : terms_)
      if (term.is(Op::Variable) && term.mentions(Role::Read) && !matched_.contains(term) &&
          !taken_.contains(term))
        if (const Term input = inputReadBy(term); input && input.is(Op::Apply))
          leftOver[input.parameter()][isOfSource(term) ? 0 : 1].push_back(term);
    for (const auto& [sources, targets] : llvm::make_second_range(leftOver))
      if (sources.size() == targets.size())
        for (auto [source, target] : llvm::zip_equal(sources, targets))
          partners_[source] = target;
  }

  const HintedChoices& hinted_;
  std::vector<Term> terms_;
  llvm::DenseMap<Term, Description> descriptions_;
  llvm::DenseMap<Term, Term> matched_;
  llvm::DenseMap<Term, Term> partners_;
  llvm::DenseSet<Term> taken_;
  llvm::DenseSet<Pair> descended_;
};

} // namespace

Term inputReadBy(Term choice) {
  const Term plain = choice.symbol().standsFor;
  return plain && !plain.mentions(choices) ? plain : Term();
}

bool mayCopy(Term sourceChoice, Term targetChoice) {
  return sourceChoice.width() == targetChoice.width() &&
         !(sourceChoice.mentions(Role::SourceFixed) && targetChoice.mentions(Role::TargetRead));
}

llvm::DenseMap<Term, Term> matchChoices(llvm::ArrayRef<Term> roots, const HintedChoices& hinted) {
  return Matcher(roots, hinted).run();
}

} // namespace assay
