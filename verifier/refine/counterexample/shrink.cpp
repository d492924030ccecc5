#include "verifier/refine/counterexample/shrink.h"

#include "encoders/term/table.h"
#include "encoders/term/traverse.h"
#include "verifier/refine/counterexample/change.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using llvm::APInt;

/// The most term evaluations to spend; a count and not a time, so that the result is repeatable.
constexpr std::size_t evaluationLimit = 300'000;
constexpr std::size_t minimumAttempts = 16;
constexpr unsigned passLimit = 4;

/// The plainest values of a type, in order.
std::vector<APInt> plainValues(const Type& type) {
  std::vector<APInt> values;
  if (type.isPointer()) {
    const unsigned width = type.width() - Type::provenanceWidth;
    values.emplace_back(type.width(), 0);
    for (unsigned provenance : {1, 2})
      for (unsigned address : {64, 128, 1})
        values.push_back(APInt(Type::provenanceWidth, provenance).concat(APInt(width, address)));
    return values;
  }
  for (int number : {0, 1, -1, 2, -2, 3, 4}) {
    if (type.kind() == Type::Kind::Float)
      values.push_back(
          llvm::APFloat(semanticsOf(type.format()), std::to_string(number)).bitcastToAPInt());
    else
      values.push_back(APInt(8, number, /*isSigned=*/true).sextOrTrunc(type.width()));
  }
  return values;
}

/// Integers nearer to zero than `value`, the nearest first, and then rounder ones.
std::vector<APInt> smallerIntegers(const APInt& value) {
  const unsigned width = value.getBitWidth();
  std::vector<APInt> values;
  for (unsigned bits = 4; bits < value.getSignificantBits(); bits *= 2)
    values.push_back(value.trunc(bits).sext(width));
  for (unsigned shift = value.getSignificantBits() / 2; shift > 0; shift /= 2)
    values.push_back(value.ashr(shift));
  for (unsigned kept = 1; kept < value.getActiveBits(); kept *= 2)
    values.push_back(value & APInt::getBitsSetFrom(width, value.getActiveBits() - kept));
  return values;
}

/// What to try in turn for a size or an index.
std::vector<APInt> smallerSizes(const APInt& value) {
  std::vector<APInt> values;
  for (APInt size = APInt::getZero(value.getBitWidth() + 2); size.ult(value.getZExtValue());
       size = size.ult(8) ? size + 1 : size * 4)
    values.push_back(size.trunc(value.getBitWidth()));
  return values;
}

class Shrinker {
public:
  Shrinker(Runs runs, Replay& replay, Deadline deadline)
      : runs_(std::move(runs)), replay_(replay), deadline_(deadline),
        attemptsLeft_(
            std::max(minimumAttempts, evaluationLimit / subterms(replay.terms()).size())) {}

  Runs run(llvm::ArrayRef<Input> inputs) && {
    dropRuns();
    llvm::copy_if(subterms(replay_.terms()), std::back_inserter(applications_), [](Term term) {
      return term.is(Op::Apply) && !isLookup(term) &&
             !term.mentions(Role::SourceChoice | Role::Read);
    });
    clearFunctions();
    for (const Input& input : inputs)
      for (auto [index, lane] : llvm::enumerate(input.lanes)) {
        define(lane);
        values_.emplace_back(lane.bits, input.type.laneType(index));
      }
    for (Term choice : variablesOf(replay_.terms(), Role::TargetChoice))
      values_.emplace_back(choice, Type::integer(choice.width()));
    addElements(inputs);
    std::erase_if(values_, [&](const auto& value) { return valueOf(value.first).isZero(); });

    bool hasChanged = true;
    for (unsigned pass = 0; hasChanged && pass < passLimit; ++pass) {
      hasChanged = false;
      for (const auto& [variable, type] : values_)
        hasChanged |= simplifyValue(variable, type);
    }
    simplifyPoints();
    return std::move(runs_);
  }

private:
  APInt valueOf(Term term) {
    if (!evaluate_)
      evaluate_.emplace(runs_.front());
    return (*evaluate_)(term);
  }
  bool isSpent() const { return attemptsLeft_ == 0 || deadline_.passed(); }
  bool isSet(Term flag) { return flag.is(Op::Variable) && !valueOf(flag).isZero(); }

  bool accept(Runs changed) {
    if (isSpent())
      return false;
    --attemptsLeft_;
    if (replay_.isCounterexample(changed, deadline_) != Satisfiable::Yes)
      return false;
    evaluate_.reset();
    runs_ = std::move(changed);
    return true;
  }

  bool attempt(const Change& change) {
    if (isSpent())
      return false;
    Runs runs = runs_;
    for (Model& run : llvm::MutableArrayRef(runs).take_front(
             change.front().first.mentions(Role::TargetRead) ? 1 : runs.size()))
      run = changed(run, change, applications_);
    return accept(std::move(runs));
  }

  /// The elements of large tensors, and what else is read from a function.
  void addElements(llvm::ArrayRef<Input> inputs) {
    llvm::DenseMap<Term, Type> types;
    for (const Input& input : inputs)
      if (input.listing)
        for (const Listing::Element& element : *input.listing->elements)
          for (auto [index, lane] : llvm::enumerate(element.value.lanes))
            types.try_emplace(lane.bits, element.value.type.laneType(index));
    // Most of many elements play no part, so it pays to clear them in large groups.
    for (std::size_t group = applications_.size(); group > 4; group /= 2)
      for (std::size_t first = 0; first < applications_.size(); first += group) {
        Change clear;
        for (Term term : llvm::ArrayRef(applications_).drop_front(first).take_front(group))
          if (attemptsLeft_ > 0 && !valueOf(term).isZero())
            clear.emplace_back(term, APInt::getZero(term.width()));
        if (!clear.empty())
          attempt(clear);
      }
    for (Term term : applications_)
      values_.emplace_back(term, types.lookup_or(term, Type::integer(term.width())));
  }

  void dropRuns() {
    for (std::size_t index = runs_.size(); index-- > 0 && runs_.size() > 1;) {
      Runs fewer = runs_;
      fewer.erase(fewer.begin() + index);
      accept(std::move(fewer));
    }
  }

  /// One application of each uninterpreted function, such as the contents of memory.
  std::vector<Term> functions() const {
    llvm::DenseSet<std::uint32_t> seen;
    std::vector<Term> found;
    for (Term term : subterms(replay_.terms()))
      if (term.is(Op::Apply) && !isLookup(term) && seen.insert(term.parameter()).second)
        found.push_back(term);
    return found;
  }

  bool setPoints(Term application, llvm::ArrayRef<Model::Point> points, const APInt& value) {
    if (llvm::all_of(points, [&](const Model::Point& point) { return point.value == value; }))
      return true;
    if (isSpent())
      return false;
    Runs changed = runs_;
    for (Model& run : changed)
      for (const Model::Point& point : points)
        run.setPoint(application, point.arguments, value);
    return accept(std::move(changed));
  }

  /// What is zero everywhere stays so when its arguments shrink.
  void clearFunctions() {
    for (Term application : functions())
      setPoints(application, runs_.front().pointsOf(application).vec(),
                APInt(application.width(), 0));
  }

  void simplifyPoints() {
    for (Term application : functions())
      for (const Model::Point& point : runs_.front().pointsOf(application).vec())
        if (!setPoints(application, point, APInt(application.width(), 0)))
          setPoints(application, point, APInt(application.width(), 1));
  }

  void define(const InputLane& lane) {
    const APInt no(1, 0);
    if (isSet(lane.undef) && !attempt({{lane.undef, no}}) && lane.poison.is(Op::Variable))
      attempt({{lane.undef, no}, {lane.poison, ~no}});
    if (isSet(lane.poison))
      attempt({{lane.poison, no}});
  }

  /// Tries the variable alone, and then with all that have its value, which may have to stay equal.
  bool replace(Term variable, const APInt& value) {
    if (attempt({{variable, value}}))
      return true;
    Change together;
    for (const auto& [other, type] : values_)
      if (other.width() == variable.width() && other.op() == variable.op() &&
          other.mentions(Role::TargetRead) == variable.mentions(Role::TargetRead) &&
          valueOf(other) == valueOf(variable))
        together.emplace_back(other, value);
    return together.size() > 1 && attempt(together);
  }

  bool simplifyValue(Term variable, const Type& type) {
    if (isSpent())
      return false;
    const APInt current = valueOf(variable);
    if (variable.width() < type.width())
      return llvm::any_of(smallerSizes(current),
                          [&](const APInt& value) { return replace(variable, value); });
    for (const APInt& value : plainValues(type)) {
      if (value == current)
        return false;
      if (replace(variable, value))
        return true;
    }
    return type.kind() == Type::Kind::Integer &&
           llvm::any_of(smallerIntegers(current), [&](const APInt& value) {
             return value != current && replace(variable, value);
           });
  }

  Runs runs_;
  std::optional<Evaluator> evaluate_; ///< Of the first run.
  Replay& replay_;
  Deadline deadline_;
  std::size_t attemptsLeft_;
  std::vector<std::pair<Term, Type>> values_;
  std::vector<Term> applications_;
};

} // namespace

Runs shrink(Runs runs, llvm::ArrayRef<Input> inputs, Replay& replay, Deadline deadline) {
  return Shrinker(std::move(runs), replay, deadline).run(inputs);
}

} // namespace assay
