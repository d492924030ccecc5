#pragma once

#include "memory.h"

#include <llvm/ADT/DenseMap.h>

#include <set>

namespace llvm {
class BasicBlock;
class CallInst;
class Function;
class Instruction;
class Value;
} // namespace llvm

namespace assay::fuzz {

/// A call that the outside sees.
struct Call {
  const llvm::Function* callee;
  Lanes arguments;
  Memory memory = {};

  bool operator==(const Call&) const = default;
  std::strong_ordering operator<=>(const Call&) const = default;
};

/// What one run shows, once its fixed choices are made.
struct Ending {
  enum class Kind : std::uint8_t { Returns, StaysInCall, RunsForever };
  Kind kind;
  std::vector<Call> calls;
  Lanes result = {};
  Memory memory = {};

  bool operator==(const Ending&) const = default;
  std::strong_ordering operator<=>(const Ending&) const = default;
};

/// Follows every run of one function.
class Interpreter {
public:
  /// Each instruction takes one from `work`; when none is left, runs are Unclear.
  Interpreter(const llvm::Function& function, Outside& outside, std::int64_t& work);

  /// In the present surroundings. Empty if some run has UB.
  std::optional<std::set<Ending>> endings();

private:
  struct State {
    const llvm::Instruction* next;
    std::vector<Lanes> values; ///< By slot.
    Memory memory = {};
    std::vector<Call> calls = {};

    auto operator<=>(const State&) const = default;
  };
  /// A run that has yet to be followed, and the last of the numbered states that it passed.
  struct Pending {
    State state;
    unsigned origin = 0;
  };
  enum class Flow : std::uint8_t { GoesOn, Ends, Undefined };

  const Lanes& operand(const State& state, const llvm::Value& value);
  bool receiveArguments(State& state);
  Flow step(Pending& run);
  Flow define(State& state, std::optional<Lanes> value);
  Flow freeze(const Pending& run, const Lanes& value);
  Flow call(State& state, const llvm::CallInst& call, llvm::ArrayRef<const Lanes*> arguments);
  Flow useHeap(State& state, const llvm::CallInst& call, llvm::ArrayRef<const Lanes*> arguments);
  bool moveBytes(Memory& memory, const llvm::CallInst& call,
                 llvm::ArrayRef<const Lanes*> arguments);
  Flow branch(Pending& run, llvm::ArrayRef<const Lanes*> operands);
  Flow jump(Pending& run, const llvm::BasicBlock& to);
  void addEndlessRuns();

  const llvm::Function& function_;
  Outside& outside_;
  std::int64_t& work_;
  /// Arguments, blocks and instructions in reverse post-order, so each cycle has a step back.
  llvm::DenseMap<const llvm::Value*, unsigned> slots_;
  std::map<const llvm::Value*, Lanes> constants_;

  std::vector<Pending> pending_;
  std::set<Ending> endings_;
  std::map<State, unsigned> numbered_; ///< The states after a step back, from 1.
  std::vector<std::pair<unsigned, unsigned>> edges_;
};

} // namespace assay::fuzz
