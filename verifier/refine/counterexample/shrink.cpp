#include "verifier/refine/counterexample/shrink.h"

#include "encoders/term/traverse.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

using llvm::APInt;

/// The most term evaluations to spend; a count and not a time, so that the result is repeatable.
constexpr std::size_t evaluationLimit = 300'000;
constexpr std::size_t minimumAttempts = 16;
constexpr unsigned passLimit = 4;

using Change = std::vector<std::pair<Term, APInt>>;

/// The plainest values of a type, in order.
std::vector<APInt> plainValues(const Type& type) {
  std::vector<APInt> values;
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

class Shrinker {
public:
  Shrinker(Runs runs, Replay& replay, Deadline deadline)
      : runs_(std::move(runs)), replay_(replay), deadline_(deadline),
        attemptsLeft_(
            std::max(minimumAttempts, evaluationLimit / subterms(replay.terms()).size())) {}

  Runs run(llvm::ArrayRef<Input> inputs) && {
    dropRuns();
    for (const Input& input : inputs)
      for (auto [index, lane] : llvm::enumerate(input.lanes)) {
        define(lane);
        values_.emplace_back(lane.bits, input.type.laneType(index));
      }
    for (Term choice : variablesOf(replay_.terms(), Role::TargetChoice))
      values_.emplace_back(choice, Type::integer(choice.width()));
    std::erase_if(values_, [&](const auto& value) { return valueOf(value.first).isZero(); });

    bool changed = true;
    for (unsigned pass = 0; changed && pass < passLimit; ++pass) {
      changed = false;
      for (const auto& [variable, type] : values_)
        changed |= simplifyValue(variable, type);
    }
    return std::move(runs_);
  }

private:
  APInt valueOf(Term variable) const { return runs_.front()[variable]; }
  bool isSet(Term flag) const { return flag.is(Op::Variable) && !valueOf(flag).isZero(); }

  bool accept(Runs changed) {
    if (attemptsLeft_ == 0 || deadline_.passed())
      return false;
    --attemptsLeft_;
    if (replay_.isCounterexample(changed, deadline_) != Satisfiable::Yes)
      return false;
    runs_ = std::move(changed);
    return true;
  }

  bool attempt(const Change& change) {
    if (attemptsLeft_ == 0)
      return false;
    Runs changed = runs_;
    for (const auto& [variable, value] : change)
      for (Model& run : llvm::MutableArrayRef(changed).take_front(
               variable.mentions(Role::TargetRead) ? 1 : changed.size()))
        run.set(variable, value);
    return accept(std::move(changed));
  }

  void dropRuns() {
    for (std::size_t index = runs_.size(); index-- > 0 && runs_.size() > 1;) {
      Runs fewer = runs_;
      fewer.erase(fewer.begin() + index);
      accept(std::move(fewer));
    }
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
      if (other.width() == variable.width() && valueOf(other) == valueOf(variable))
        together.emplace_back(other, value);
    return together.size() > 1 && attempt(together);
  }

  bool simplifyValue(Term variable, const Type& type) {
    if (attemptsLeft_ == 0)
      return false;
    const APInt current = valueOf(variable);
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
  Replay& replay_;
  Deadline deadline_;
  std::size_t attemptsLeft_;
  std::vector<std::pair<Term, Type>> values_;
};

} // namespace

Runs shrink(Runs runs, llvm::ArrayRef<Input> inputs, Replay& replay, Deadline deadline) {
  return Shrinker(std::move(runs), replay, deadline).run(inputs);
}

} // namespace assay
