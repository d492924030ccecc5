// An and-inverter graph in which exclusive or, multiplexer and majority are gates of their own,
// because each has a CNF far smaller than that of its and-gates. Constructors put their inputs in
// a canonical order and polarity, and look one level down for gates that need not exist.

#include "verifier/solve/bits/circuit.h"

#include "verifier/solve/work.h"

#include <algorithm>

namespace assay {
namespace {

/// With the SAT solver's clauses, a gate takes about half a kilobyte.
constexpr std::size_t maxGates = 1'500'000;
constexpr std::size_t gatesPerClockReading = 4096;

} // namespace

Wire Circuit::append(Gate gate) {
  if (size() % gatesPerClockReading == 0 && (size() > maxGates || deadline_.passed()))
    throw CircuitTooLarge();
  deadline_.charge(Work::Gate);
  gates_.push_back(gate);
  return {2 * (size() - 1)};
}

Wire Circuit::intern(Gate gate) {
  const auto pack = [](std::uint64_t high, std::uint64_t low) { return high << 32 | low; };
  const auto [entry, isNew] =
      known_.try_emplace({pack(static_cast<unsigned>(gate.kind), gate.inputs[0].code),
                          pack(gate.inputs[1].code, gate.inputs[2].code)});
  if (isNew)
    entry->second = append(gate);
  return entry->second;
}

Wire Circuit::both(Wire left, Wire right) {
  if (right < left)
    std::swap(left, right);
  if (left == wireOff || left == ~right)
    return wireOff;
  if (left == wireOn || left == right)
    return right;

  // Only the later gate can have the other as an input.
  if (isAnd(right)) {
    const auto [a, b, unused] = gates_[right.gate()].inputs;
    if (left == ~a || left == ~b)
      return right.isNegated() ? left : wireOff;
    if ((left == a || left == b) && !right.isNegated())
      return right;
    if (isAnd(left) && left.isNegated() && right.isNegated()) {
      // ~(a & b) & ~(~a & d)  is  ~(a ? b : d)
      const auto others = gates_[left.gate()].inputs;
      for (unsigned index : {0U, 1U})
        if (others[index] == ~a || others[index] == ~b)
          return ~multiplexer(others[index], others[1 - index], others[index] == ~a ? b : a);
    }
  }
  return intern({Kind::And, {left, right}});
}

Wire Circuit::differ(Wire left, Wire right) {
  const bool negate = left.isNegated() != right.isNegated();
  const Wire first = std::min(left, right).positive();
  const Wire second = std::max(left, right).positive();
  if (first == second)
    return Wire::constant(negate);
  if (first == wireOff)
    return second.negatedIf(negate);
  if (const Gate& gate = gates_[second.gate()]; gate.kind == Kind::Xor)
    for (unsigned index : {0U, 1U})
      if (gate.inputs[index] == first)
        return gate.inputs[1 - index].negatedIf(negate);
  return intern({Kind::Xor, {first, second}}).negatedIf(negate);
}

Wire Circuit::choose(Wire condition, Wire ifTrue, Wire ifFalse) {
  if (condition.isConstant())
    return condition == wireOn ? ifTrue : ifFalse;
  if (ifTrue == wireOn || ifTrue == condition)
    return either(condition, ifFalse);
  if (ifTrue == wireOff || ifTrue == ~condition)
    return both(~condition, ifFalse);
  if (ifFalse == wireOn || ifFalse == ~condition)
    return either(~condition, ifTrue);
  if (ifFalse == wireOff || ifFalse == condition)
    return both(condition, ifTrue);
  return multiplexer(condition, ifTrue, ifFalse);
}

Wire Circuit::multiplexer(Wire condition, Wire ifTrue, Wire ifFalse) {
  if (ifTrue == ifFalse)
    return ifTrue;
  if (ifTrue == ~ifFalse)
    return differ(condition, ifFalse);
  if (condition.isNegated())
    std::swap(ifTrue, ifFalse);
  const bool negate = ifTrue.isNegated();
  return intern({Kind::Mux, {condition.positive(), ifTrue.positive(), ifFalse.negatedIf(negate)}})
      .negatedIf(negate);
}

Wire Circuit::majority(Wire first, Wire second, Wire third) {
  std::array inputs{first, second, third};
  std::ranges::sort(inputs);
  const auto [a, b, c] = inputs;
  if (a == b || b == c)
    return b;
  if (a == ~b)
    return c;
  if (b == ~c)
    return a;
  if (a.isConstant())
    return a == wireOn ? either(b, c) : both(b, c);
  const bool negate = a.isNegated();
  return intern({Kind::Majority, {a.positive(), b.negatedIf(negate), c.negatedIf(negate)}})
      .negatedIf(negate);
}

void Circuit::forEachClause(std::uint32_t gate,
                            llvm::function_ref<void(llvm::ArrayRef<Wire>)> add) const {
  const Kind kind = gates_[gate].kind;
  const auto [a, b, c] = gates_[gate].inputs;
  const Wire out{2 * gate};
  if (kind == Kind::And) {
    add({~out, a});
    add({~out, b});
    add({out, ~a, ~b});
  }
  if (kind == Kind::And || kind == Kind::Input)
    return;
  for (bool negate : {false, true}) {
    const auto side = [&](Wire wire) { return wire.negatedIf(negate); };
    if (kind == Kind::Xor) {
      add({~a, side(b), side(out)});
      add({a, side(b), side(~out)});
    } else {
      add({kind == Kind::Mux ? ~a : side(a), side(b), side(~out)});
      add({kind == Kind::Mux ? a : side(a), side(c), side(~out)});
      add({side(b), side(c), side(~out)});
    }
  }
}

} // namespace assay
