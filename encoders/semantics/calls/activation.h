#pragma once

#include "encoders/semantics/calls/call.h"
#include "encoders/semantics/calls/trace.h"

namespace assay {

/// One side's run of a function among memory and other functions.
class Activation {
public:
  /// The target is given the source, which is encoded first.
  Activation(World& world, Execution& execution, ByteOrder order, std::vector<Placement> placements,
             const Activation* source);

  World& world() const { return world_; }
  Execution& execution() const { return execution_; }
  Memory& memory() { return memory_; }
  /// When the function returns. Known after `end`.
  Term returns() const { return ending_.returns; }

  /// It is UB to break these.
  void promiseNotToUnwind() { mayUnwind_ = false; }
  void promiseToEnd() { mayDiverge_ = false; }

  /// What follows is reached only if the callee returns.
  Value call(const Call& call);

  /// The call throws if `when` holds, and does nothing else.
  void throwFrom(const Call& call, Term when);

  /// After a call that `catches`: the condition under which control goes to the handler, and the
  /// state that it takes there. From here on, the caller keeps the two ways apart.
  StateArm takeHandlerEntry();

  /// The function returns here.
  void leave();
  /// The run is followed no further, and so does not return.
  void stop();
  /// An exception leaves the function here, if `when` holds.
  void unwind(Term exception, Term when, const std::string& what);

  /// Call it last, with what the function gives where it returns.
  void end(const Value& result);

  /// A point that both sides must pass together, such as a loop header in an induction. What the
  /// outside can see of memory must refine there, and is arbitrary from there on, but common to
  /// both sides. The same goes for `lanes`, whose new values are returned, and for the blocks of
  /// `locals`.
  Value synchronise(const std::string& name, const Value& lanes, llvm::ArrayRef<Value> locals = {});

  /// An epoch that is equal for two calls only if they have one key, and their arguments and what
  /// is in their sight are equal.
  Term summarise(const std::string& key, llvm::ArrayRef<Value> arguments, const Sight& sight,
                 llvm::ArrayRef<Term> more = {});

private:
  friend class ActivationComparison;
  class CallEncoder;

  struct Ending {
    Term returns;
    Term unwinds;
    std::optional<MemoryState> onReturn;
    std::optional<MemoryState> onUnwind;
  };

  void raise(const Call& call, Term exception, Term when);
  void peek(const std::string& key, const Target& target, llvm::SmallVectorImpl<Lane>& lanes);

  World& world_;
  Execution& execution_;
  Memory memory_;
  CallTrace trace_;
  bool mayUnwind_ = true;
  bool mayDiverge_ = true;
  std::vector<StateArm> returns_;
  std::vector<StateArm> unwindings_;
  std::optional<StateArm> handlerEntry_;
  Ending ending_;
  Term stopsInEffect_;
  Term stopsElsewhere_; ///< In a call that is no effect.
};

/// The obligation of two runs that have ended.
Obligation compareActivations(std::vector<Input> inputs, Activation& source, Value sourceResult,
                              Activation& target, Value targetResult);

} // namespace assay
