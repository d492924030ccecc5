// Clause learning over the circuit, with the simplex method asked after each decision. A value that
// is not whole gets a new atom to decide. CaDiCaL cannot be told of a conflict in mid-search, and
// Z3 takes longer to start than this takes to finish on most formulas.

#include "verifier/solve/linear/search.h"

#include "verifier/solve/work.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::linear {
namespace {

/// Branching on a word may step through its values one by one.
constexpr unsigned maxWideBranches = 100;
constexpr Integer wideSpan = 1 << 12;

constexpr unsigned conflictsPerRestart = 100;
constexpr unsigned stepsPerClockReading = 16;
constexpr double activityGrowth = 1.05;
constexpr double maxActivity = 1e100;

} // namespace

Search::Search(Constraints& constraints)
    : constraints_(constraints), simplex_(constraints.simplex()) {
  takeNewConstraints();
}

void Search::takeNewConstraints() {
  const Circuit& circuit = constraints_.circuit();
  const std::uint32_t known = gates_.size();
  gates_.resize(circuit.size());
  isOn_.resize(2 * gates_.size());
  watchers_.resize(2 * gates_.size());
  if (known == 0)
    assign(wireOn, noClause);
  for (std::uint32_t gate = known; gate < circuit.size(); ++gate) {
    if (circuit[gate].kind == Circuit::Kind::Input)
      gates_[gate].activity = increment_ / 2;
    enqueue(gate);
    circuit.forEachClause(gate, [&](llvm::ArrayRef<Wire> wires) { addClause(Clause(wires)); });
  }
  for (auto [first, second] : constraints_.takeClauses())
    addClause({first, second});
}

/// Once the search has begun, a new clause has one wire that is on and one that is open.
void Search::addClause(Clause clause) {
  const auto isAlwaysOff = [&](Wire wire) { return isOn(~wire) && gates_[wire.gate()].level == 0; };
  llvm::erase_if(clause, isAlwaysOff);
  clause.erase(llvm::unique(clause), clause.end());
  if (clause.empty())
    isImpossible_ = true;
  else if (clause.size() > 1)
    watch(std::move(clause));
  else if (!isOn(clause.front()))
    assign(clause.front(), noClause);
}

std::uint32_t Search::watch(Clause clause) {
  watchers_[clause[0].code].push_back(clauses_.size());
  watchers_[clause[1].code].push_back(clauses_.size());
  clauses_.push_back(std::move(clause));
  return clauses_.size() - 1;
}

void Search::assign(Wire wire, std::uint32_t reason) {
  isOn_[wire.code] = 1;
  Gate& gate = gates_[wire.gate()];
  gate.level = levels_.size();
  gate.reason = reason;
  gate.wasOn = !wire.isNegated();
  trail_.push_back(wire);
}

void Search::enqueue(std::uint32_t gate) {
  if (!std::exchange(gates_[gate].isQueued, true))
    queue_.emplace(gates_[gate].activity, gate);
}

void Search::backtrack(std::uint32_t level) {
  if (level >= levels_.size())
    return;
  for (; trail_.size() > levels_[level].trail; trail_.pop_back()) {
    isOn_[trail_.back().code] = 0;
    enqueue(trail_.back().gate());
  }
  simplex_.undo(levels_[level].bounds);
  levels_.resize(level);
  propagated_ = trail_.size();
}

std::optional<Search::Clause> Search::visitWatchers(Wire off) {
  auto& watchers = watchers_[off.code];
  for (std::size_t index = watchers.size(); index-- > 0;) {
    Clause& clause = clauses_[watchers[index]];
    if (clause[0] == off)
      std::swap(clause[0], clause[1]);
    if (isOn(clause[0]))
      continue;
    auto* other =
        std::find_if(clause.begin() + 2, clause.end(), [&](Wire wire) { return !isOn(~wire); });
    if (other != clause.end()) {
      std::swap(clause[1], *other);
      watchers_[clause[1].code].push_back(watchers[index]);
      watchers[index] = watchers.back();
      watchers.pop_back();
    } else if (isOn(~clause[0])) {
      return clause;
    } else {
      assign(clause[0], watchers[index]);
    }
  }
  return std::nullopt;
}

/// A clause whose wires are all off, if there is one.
std::optional<Search::Clause> Search::propagate(Budget& budget) {
  std::optional<Simplex::Conflict> conflict;
  while (propagated_ < trail_.size() && !conflict) {
    const Wire wire = trail_[propagated_++];
    if (std::optional<Clause> broken = visitWatchers(~wire))
      return broken;
    if (const auto& atom = constraints_.atomAt(wire.gate()))
      conflict = simplex_.tighten(atom->unknown, !wire.isNegated(),
                                  plus(atom->limit, wire.isNegated() ? 1 : 0), wire);
  }
  if (!conflict)
    conflict = simplex_.repair(budget);
  if (!conflict)
    return std::nullopt;
  return Clause(llvm::map_range(*conflict, [](Wire reason) { return ~reason; }));
}

void Search::bump(std::uint32_t gate) {
  gates_[gate].activity += increment_;
  gates_[gate].isQueued = false;
}

/// Resolves until one wire of the latest level is left, and goes back to where the clause implies
/// it. Returns false if the conflict rests on no decision.
bool Search::learn(Clause conflict) {
  const auto levelOf = [&](Wire wire) { return gates_[wire.gate()].level; };
  const auto isEarlier = [&](Wire left, Wire right) { return levelOf(left) < levelOf(right); };
  const std::uint32_t latest = levelOf(*llvm::max_element(conflict, isEarlier));
  if (latest == 0)
    return false;
  backtrack(latest);

  Clause learned{wireOff};
  unsigned open = 0;
  llvm::ArrayRef<Wire> wires = conflict;
  for (std::size_t position = trail_.size();;) {
    for (Wire wire : wires) {
      if (levelOf(wire) == 0 || std::exchange(gates_[wire.gate()].isSeen, true))
        continue;
      bump(wire.gate());
      if (levelOf(wire) == latest)
        ++open;
      else
        learned.push_back(wire);
    }
    while (!std::exchange(gates_[trail_[--position].gate()].isSeen, false)) {
    }
    learned[0] = ~trail_[position];
    if (--open == 0)
      break;
    wires = llvm::ArrayRef(clauses_[gates_[learned[0].gate()].reason]).drop_front();
  }
  for (Wire wire : learned)
    gates_[wire.gate()].isSeen = false;

  const Wire implied = learned[0];
  if (learned.size() == 1) {
    backtrack(0);
    assign(implied, noClause);
  } else {
    std::iter_swap(&learned[1], std::max_element(learned.begin() + 1, learned.end(), isEarlier));
    backtrack(levelOf(learned[1]));
    assign(implied, watch(std::move(learned)));
  }
  return true;
}

/// An atom gets the value that it has now, which costs the simplex method nothing.
bool Search::decide() {
  for (; !queue_.empty(); queue_.pop()) {
    const std::uint32_t gate = queue_.top().second;
    gates_[gate].isQueued = false;
    const Wire wire{2 * gate};
    if (!isOpen(wire))
      continue;
    const auto& atom = constraints_.atomAt(gate);
    const bool turnsOn =
        atom ? simplex_.floorOfValue(atom->unknown) <= atom->limit : gates_[gate].wasOn;
    levels_.push_back({trail_.size(), simplex_.mark()});
    assign(wire.negatedIf(!turnsOn), noClause);
    return true;
  }
  return false;
}

std::optional<Unknown> Search::narrowestFraction() const {
  std::optional<Unknown> best;
  Integer narrowest = 0;
  for (Unknown unknown = 0; unknown < simplex_.size(); ++unknown) {
    if (simplex_.isWhole(unknown))
      continue;
    if (const Integer span = simplex_.spanOf(unknown); !best || span < narrowest) {
      best = unknown;
      narrowest = span;
    }
  }
  return best;
}

/// Adds an atom that rules the fraction out either way, unless that has not been getting anywhere.
bool Search::branch(Unknown fraction) {
  if (simplex_.spanOf(fraction) > wideSpan) {
    if (++wideBranches_ > maxWideBranches)
      return false;
    // In turns: a branch on the unknown itself takes its row away, so that others move with it.
    if (wideBranches_ % 2 == 0) {
      const Sum sum = simplex_.withoutWholeMultiples(fraction);
      fraction = constraints_.unknownFor(combine(sum.front().coefficient < 0 ? -1 : 1, sum, 0, {}));
    }
  }
  constraints_.atMost(fraction, simplex_.floorOfValue(fraction));
  takeNewConstraints();
  return true;
}

Satisfiable Search::run(Budget& budget) {
  for (unsigned step = 1; !isImpossible_;) {
    if (std::optional<Clause> conflict = propagate(budget)) {
      isImpossible_ = !learn(std::move(*conflict));
      if (step % conflictsPerRestart == 0)
        backtrack(0);
      increment_ *= activityGrowth;
      if (increment_ > maxActivity)
        rescale();
    } else if (budget.conflicts <= 0) {
      return Satisfiable::Unknown;
    } else if (decide()) {
      continue;
    } else if (const std::optional<Unknown> fraction = narrowestFraction()) {
      if (!branch(*fraction))
        return Satisfiable::Unknown;
    } else {
      return Satisfiable::Yes;
    }
    --budget.conflicts;
    budget.deadline.charge(Work::LinearStep);
    if (++step % stepsPerClockReading == 0 && !isImpossible_ && budget.isSpent())
      return Satisfiable::Unknown;
  }
  return Satisfiable::No;
}

/// Keeps the activities finite, and in their order.
void Search::rescale() {
  increment_ /= maxActivity;
  queue_ = {};
  for (auto [index, gate] : llvm::enumerate(gates_)) {
    gate.activity /= maxActivity;
    gate.isQueued = false;
    enqueue(index);
  }
}

} // namespace assay::linear
