#pragma once

#include "verifier/solve/deadline.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <array>
#include <compare>
#include <cstdint>
#include <exception>
#include <vector>

namespace assay {

/// The output of a gate, or its negation. The default is the constant false.
struct Wire {
  std::uint32_t code = 0;

  static constexpr Wire constant(bool value) { return {value ? 1U : 0U}; }

  std::uint32_t gate() const { return code >> 1; }
  bool isNegated() const { return (code & 1) != 0; }
  bool isConstant() const { return code < 2; }
  Wire negatedIf(bool negate) const { return {code ^ (negate ? 1U : 0U)}; }
  Wire positive() const { return {code & ~1U}; }
  Wire operator~() const { return negatedIf(true); }
  auto operator<=>(const Wire&) const = default;
};

constexpr Wire wireOff = Wire::constant(false);
constexpr Wire wireOn = Wire::constant(true);

/// Thrown when a circuit passes its deadline or its size limit.
struct CircuitTooLarge : std::exception {};

/// Gates with structural hashing. Gate 0 is the constant false, and inputs precede their users.
class Circuit {
public:
  enum class Kind : std::uint8_t { Input, And, Xor, Mux, Majority };

  struct Gate {
    Kind kind;
    std::array<Wire, 3> inputs; ///< Those that the kind does not use are off.
  };

  explicit Circuit(Deadline deadline) : deadline_(deadline) {}

  Wire input() { return append({Kind::Input, {}}); }
  Wire both(Wire left, Wire right);
  Wire either(Wire left, Wire right) { return ~both(~left, ~right); }
  Wire differ(Wire left, Wire right);
  Wire choose(Wire condition, Wire ifTrue, Wire ifFalse);
  Wire majority(Wire first, Wire second, Wire third);

  /// Clauses that hold exactly if the gate's output agrees with its inputs.
  void forEachClause(std::uint32_t gate, llvm::function_ref<void(llvm::ArrayRef<Wire>)> add) const;

  const Gate& operator[](std::uint32_t gate) const { return gates_[gate]; }
  std::uint32_t size() const { return gates_.size(); }

private:
  /// `choose`, where no input is constant and the condition is neither arm.
  Wire multiplexer(Wire condition, Wire ifTrue, Wire ifFalse);
  Wire append(Gate gate);
  Wire intern(Gate gate);
  bool isAnd(Wire wire) const { return gates_[wire.gate()].kind == Kind::And; }

  Deadline deadline_;
  std::vector<Gate> gates_{{Kind::Input, {}}};
  llvm::DenseMap<std::pair<std::uint64_t, std::uint64_t>, Wire> known_;
};

} // namespace assay
