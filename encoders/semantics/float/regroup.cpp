/// The target only lends a shape. The new expression is built on the source's own leaves, with no
/// flag that the region lacks, and is compared with the region as an exact rational function. So it
/// is a rewrite that the source permits, whatever the target does; the engine shows the rest.

#include "encoders/semantics/float/regroup.h"

#include "encoders/semantics/float/layers.h"
#include "encoders/semantics/float/rational.h"
#include "encoders/semantics/reads.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// Bounds an expression as a tree, and with it the recursion below.
constexpr unsigned nodeLimit = 512;
constexpr std::size_t termLimit = 256;
constexpr unsigned candidateLimit = 6;

struct Expression {
  Term term; ///< An arithmetic operation if there are operands, else a constant or a leaf.
  bool negated = false;
  std::vector<Expression> operands;
  std::optional<unsigned> leaf;
};

/// The operations with some flags below a root, and the values that they start from.
class Region {
public:
  Region(FloatFormat format, Term root, FastMath required, TargetIndex& target)
      : graph_(root.graph()), format_(format), target_(target), required_(required),
        flags_(flagsOf(withoutNegation(root).term)) {
    shape_ = parseOwn(root);
  }

  std::optional<Lane> rewriteLike(Term candidate, Perform perform) {
    nodes_ = 0;
    leavesOfOther_.clear();
    const std::optional<Expression> other = shape_ ? parseOther(candidate) : std::nullopt;
    if (!other)
      return std::nullopt;
    const std::optional<Rational> before = valueOf(*shape_);
    const std::optional<Rational> after = valueOf(*other);
    if (!before || !after || !before->equals(*after) ||
        (!flags_.nnan && (before->cancellations() != after->cancellations() ||
                          leavesOfOther_.size() != leaves_.size())) ||
        (!flags_.ninf && after->cancellations() > before->cancellations()) ||
        (!flags_.nsz && (before->blursZeroSign() || after->blursZeroSign())) || dividesAnew(*other))
      return std::nullopt;
    return build(*other, perform);
  }

private:
  struct Leaf {
    Fingerprint fingerprint;
    /// Each place where the region has it. They differ in their reads of undef.
    std::vector<Term> occurrences;
    unsigned taken = 0;
  };

  bool isNumber(Term term) const { return term.isConstant() && dyadicOf(format_, term); }

  std::optional<unsigned> findLeaf(Term term) {
    const Fingerprint wanted = target_.fingerprintOf(format_, term);
    for (auto [index, leaf] : llvm::enumerate(leaves_))
      if (leaf.fingerprint == wanted)
        return index;
    return std::nullopt;
  }

  /// Terms that differ in more than their reads are different leaves, whatever their fingerprints.
  unsigned addLeaf(Term term) {
    const Term plain = withDefaults(term, Role::Read);
    const auto [entry, isNew] = leafNumbers_.try_emplace(plain, leaves_.size());
    if (isNew)
      leaves_.push_back({target_.fingerprintOf(format_, term), {}});
    leaves_[entry->second].occurrences.push_back(term);
    return entry->second;
  }

  template <class Parse> std::optional<Expression> parseOperands(Signed node, Parse parse) {
    Expression expression{node.term, node.negated, {}, {}};
    if (++nodes_ > nodeLimit)
      return std::nullopt;
    for (Term operand : node.term.operands()) {
      std::optional<Expression> part = (this->*parse)(operand);
      if (!part)
        return std::nullopt;
      expression.operands.push_back(std::move(*part));
    }
    return expression;
  }

  std::optional<Expression> parseOwn(Term bits) {
    const Signed inner = innermost(format_, bits);
    if (isArithmetic(format_, inner.term) && flagsOf(inner.term).includes(required_)) {
      flags_ = flags_ & flagsOf(inner.term);
      return parseOperands(inner, &Region::parseOwn);
    }
    if (isNumber(inner.term))
      return Expression{inner.term, inner.negated, {}, {}};
    // A leaf keeps its layers, and has the sign of what lies inside them.
    const Term leaf = inner.negated ? flipSign(bits) : bits;
    const Signed outer = withoutNegation(leaf);
    return Expression{leaf, inner.negated, {}, addLeaf(outer.negated ? leaf : outer.term)};
  }

  std::optional<Expression> parseOther(Term bits) {
    const Signed inner = innermost(format_, bits);
    if (isNumber(inner.term))
      return Expression{inner.term, inner.negated, {}, {}};
    if (const std::optional<unsigned> leaf = findLeaf(inner.term))
      if (!isArithmetic(format_, inner.term) || isArithmeticLeaf(*leaf)) {
        leavesOfOther_.insert(*leaf);
        return Expression{inner.term, inner.negated, {}, leaf};
      }
    if (!isArithmetic(format_, inner.term))
      return std::nullopt;
    return parseOperands(inner, &Region::parseOther);
  }

  bool isArithmeticLeaf(unsigned leaf) const {
    return isArithmetic(format_, innermost(format_, leaves_[leaf].occurrences.front()).term);
  }

  /// Multiplying a sum out can change the sign of a zero, so without `nsz` it stays whole.
  Rational asFactor(const Rational& value) {
    if (flags_.nsz || !value.isSum())
      return value;
    const auto known = llvm::find_if(sums_, [&](const Rational& sum) { return sum.equals(value); });
    const unsigned index = known - sums_.begin();
    if (known == sums_.end())
      sums_.push_back(value);
    return value.named(leaves_.size() + index);
  }

  Rational combine(Op op, llvm::ArrayRef<Rational> operands) {
    if (op == Op::FAdd)
      return operands[0] + operands[1];
    const Rational second = asFactor(operands[1]);
    const Rational product = asFactor(operands[0]) * (op == Op::FDiv ? second.inverse() : second);
    return op == Op::FMulAdd ? product + operands[2] : product;
  }

  std::optional<Rational> valueOf(const Expression& expression) {
    std::vector<Rational> operands;
    for (const Expression& operand : expression.operands) {
      std::optional<Rational> value = valueOf(operand);
      if (!value || value->termCount() > termLimit)
        return std::nullopt;
      operands.push_back(std::move(*value));
    }
    const Rational value = expression.leaf ? Rational::variable(*expression.leaf)
                           : operands.empty()
                               ? Rational::constant(*dyadicOf(format_, expression.term))
                               : combine(expression.term.op(), operands);
    return expression.negated ? -asFactor(value) : value;
  }

  /// Calls `visit` on each divisor, and on the factors of those for which it returns true.
  static void forEachDivisor(const Expression& expression, bool isDivisor,
                             llvm::function_ref<bool(const Expression&)> visit) {
    const bool visitsFactors = isDivisor && visit(expression) && isProduct(expression);
    for (auto [index, operand] : llvm::enumerate(expression.operands))
      forEachDivisor(operand, expression.term.is(Op::FDiv) && index == 1 ? true : visitsFactors,
                     visit);
  }

  static bool isProduct(const Expression& expression) {
    return !expression.leaf && (expression.term.is(Op::FMul) || expression.term.is(Op::FDiv));
  }

  /// Whether `other` may divide by zero where the region does not. Algebra says nothing there.
  bool dividesAnew(const Expression& other) {
    std::vector<Rational> known;
    forEachDivisor(*shape_, false, [&](const Expression& divisor) {
      if (const std::optional<Rational> value = valueOf(divisor))
        known.insert(known.end(), {*value, -*value});
      return true;
    });
    bool isNew = false;
    forEachDivisor(other, false, [&](const Expression& divisor) {
      const std::optional<Rational> value = valueOf(divisor);
      if (divisor.term.isConstant() ||
          (value && llvm::any_of(known, [&](const Rational& old) { return old.equals(*value); })))
        return false;
      isNew |= !isProduct(divisor);
      return true;
    });
    return isNew;
  }

  Lane build(const Expression& expression, Perform perform) {
    llvm::SmallVector<Lane, 3> operands;
    for (const Expression& operand : expression.operands)
      operands.push_back(build(operand, perform));
    Lane lane;
    if (expression.leaf) {
      Leaf& leaf = leaves_[*expression.leaf];
      lane = definedLane(leaf.occurrences[leaf.taken++ % leaf.occurrences.size()]);
    } else if (!operands.empty()) {
      lane = perform(expression.term.op(), flagsOf(expression.term) & flags_, operands);
    } else {
      lane = definedLane(graph_.constant(expression.term.value()));
    }
    return expression.negated ? Lane{flipSign(lane.bits), lane.poison} : lane;
  }

  Graph& graph_; ///< The target's terms are in another.
  FloatFormat format_;
  TargetIndex& target_;
  FastMath required_;
  FastMath flags_; ///< Those that every operation of the region has.
  std::optional<Expression> shape_;
  std::vector<Leaf> leaves_;
  llvm::DenseMap<Term, unsigned> leafNumbers_;
  llvm::SmallDenseSet<unsigned> leavesOfOther_; ///< One that is dropped takes its NaN with it.
  std::vector<Rational> sums_;
  unsigned nodes_ = 0;
};

} // namespace

std::optional<Lane> regroupLikeTarget(FloatFormat format, Term root, TargetIndex& target,
                                      Perform perform) {
  const Signed operation = withoutNegation(root);
  if (!isArithmetic(format, operation.term) || !flagsOf(operation.term).reassoc)
    return std::nullopt;
  const std::vector<Term> candidates = target.like(format, root);
  if (candidates.empty())
    return std::nullopt;
  // A smaller region can have more flags in common.
  for (FastMath required : {flagsOf(operation.term), FastMath{.reassoc = true}}) {
    Region region(format, root, required, target);
    for (Term candidate : llvm::ArrayRef(candidates).take_front(candidateLimit))
      if (std::optional<Lane> lane = region.rewriteLike(candidate, perform))
        return lane;
  }
  return std::nullopt;
}

} // namespace assay
