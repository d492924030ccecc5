#pragma once

#include "encoders/semantics/memory/block.h"

#include <set>

namespace assay {

/// What a callee may do, as far as one call's attributes say. By default, anything.
struct Conduct {
  struct Argument {
    Permission permission = {};
    bool captures = true;

    bool operator==(const Argument&) const = default;
  };

  Permission memory = {}; ///< Other than through its arguments.
  Permission hidden = {}; ///< State that only other functions can reach.
  bool frees = true;
  bool unwinds = true;
  bool diverges = true; ///< It may neither return nor unwind.
  bool returns = true;
  std::vector<Argument> arguments = {};
  /// Further promises, by name. They have no meaning here but that a callee may break them.
  std::set<std::string> promises = {};

  /// What at least one of two calls allows, and what both do.
  Conduct either(const Conduct& other) const;
  Conduct both(const Conduct& other) const;

  bool writesThroughArguments() const;
  bool hasEffects() const { return memory.writes || hidden.writes || writesThroughArguments(); }
  bool operator==(const Conduct&) const = default;
};

/// The attributes of one call, and of all calls of both sides that could be the same event. Where
/// they disagree, an input says what the callee does, and a call that rules it out is UB.
struct ConductRange {
  Conduct own;
  Conduct most;
  Conduct least;

  static ConductRange only(const Conduct& conduct) { return {conduct, conduct, conduct}; }
};

/// A call of a function whose body is not looked at, or another event that the outside sees.
struct Call {
  std::string key;    ///< Equal for two calls only if they may be the same event.
  std::string callee; ///< Such as "@use".
  std::string name;   ///< Of the instruction.
  std::vector<Value> arguments;
  Type resultType;
  ConductRange conduct;

  /// What it does follows from its arguments and what it reads, and its order does not matter.
  bool isFunctional = false;
  bool isSpeculatable = false; ///< It has no UB of its own.
  bool allocates = false;      ///< No other pointer reaches the block of its result.
  bool isTail = false;         ///< It promises to leave the caller's stack alone.
  unsigned exceptionWidth = 0; ///< Of the pointer that it may throw.
  /// When an exception goes to a handler in the function. Null if none does.
  std::function<Term(Term exception)> catches = nullptr;
};

} // namespace assay
