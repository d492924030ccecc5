#pragma once

#include "encoders/semantics/behaviour.h"
#include "encoders/semantics/input.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace assay {

/// The symbolic run of one side, which an encoder drives: it makes the side's choices, gives undef
/// its meaning, and collects the Behaviour.
class Execution {
public:
  Execution(Graph& graph, Side side);

  Graph& graph() const { return graph_; }
  Side side() const { return side_; }

  /// The condition under which the code being encoded runs.
  Term reached() const;
  void setReached(Term condition) { reached_ = condition; }
  /// The part of `reached` that says that the calls so far have returned. It is kept apart from the
  /// branches, so that moving a call to another block changes no term.
  Term running() const { return running_; }
  void setRunning(Term condition) { running_ = condition; }

  /// This side's view of an input.
  Value receive(const Input& input);
  Value undef(const Type& type);
  /// This side's view of bits from outside, which are undef while `undef` holds.
  Term receive(Term bits, Term undef);

  /// What one use of a value sees. Every operand passes through here, once per use: uses of an
  /// undef value, or of anything computed from one, need not agree.
  Value use(const Value& value);
  Lane use(Lane lane);
  /// A lane that is built from parts of values which may have other uses, with reads of its own.
  Lane useAfresh(Lane lane);

  /// The value of an instruction as its users are to see it under EncodingOptions::standIns.
  Value withStandIns(const std::string& name, Value value);

  /// Takes a value from `use`.
  Value freeze(const Value& value);

  /// A choice that an operation makes, such as the bits of a NaN. It is fixed, unless an operand
  /// depends on undef: then each use evaluates the operation afresh, this choice included.
  Term choose(std::string name, unsigned width, llvm::ArrayRef<Lane> operands, Hint hint = {});

  /// The program has UB if it gets here and `condition` holds.
  void undefinedIf(Term condition, std::string what);

  /// Runs code, and returns the conditions of its UB instead of keeping them.
  std::vector<Term> withdrawUndefined(llvm::function_ref<void()> code);

  /// UB if a lane, taken from `use`, is poison or could read as two different values. Returns the
  /// lane for the code that follows, where it is neither. `when`, if given, limits the demand.
  Lane requireWellDefined(Lane lane, const std::string& what, Term when = {});
  Value requireWellDefined(const Value& value, const std::string& what);

  /// Stops following the executions that get here and satisfy `cut.when`, and takes them out of
  /// `reached`. Keep them out of it from here on. The condition mentions no read.
  void cutOff(CutOff cut);

  /// Lists a loop whose arbitrary trip starts here.
  InductiveLoop& addLoop(std::shared_ptr<InductiveLoop> loop) {
    return *behaviour_.loops.emplace_back(std::move(loop));
  }

  /// A read that matters only if `undef` holds.
  Term readIf(Term undef, unsigned width) { return newRead("read", width, {}, undef); }

  /// The condition under which a read in these lanes reads an undef value.
  Term dependsOnUndef(llvm::ArrayRef<Lane> lanes);

  /// Looks only at runs of the target in which `condition` holds here, which rules out a proof.
  void assume(Term condition);

  void approximate(Approximation::Kind kind, std::string what);
  /// States a modelling choice, which is printed with the verdict.
  void leanOn(const std::string& assumption);

  /// To be called wherever EncodingOptions::vscale is read, so that the engine tries other values.
  void dependOnVscale() { behaviour_.dependsOnVscale = true; }

  /// Lists a value in counterexamples.
  void name(std::string name, const Value& value);
  void name(std::string name, Listing listing);
  /// Lists a block in the path of counterexamples that get here.
  void pass(std::string name);
  /// Lists a call in counterexamples.
  void list(NamedCall call);

  Behaviour finish(Value result) &&;

private:
  Role fixedRole() const { return side_ == Side::Source ? Role::SourceFixed : Role::TargetFixed; }
  Role readRole() const { return side_ == Side::Source ? Role::SourceRead : Role::TargetRead; }

  Term newRead(std::string name, unsigned width, Term standsFor, Term undefWhen);
  void useLanes(llvm::MutableArrayRef<Lane> lanes);
  void useAgain(llvm::MutableArrayRef<Lane> lanes);
  void renewReads(llvm::MutableArrayRef<Lane> lanes, Role role);
  Term withChoicesHeld(Term bits) const;

  // In stand_in.cpp.
  bool isStandIn(Term term) const;
  bool isWorthHiding(Lane lane) const;
  Lane standInFor(const std::string& name, const Type& type, Lane meaning);

  Graph& graph_;
  Side side_;
  Term reached_;
  Term running_;
  Behaviour behaviour_;
  /// For a term with reads, the condition under which one of them reads an undef value.
  llvm::DenseMap<Term, Term> undefWhen_;
  /// Terms whose reads some use has taken. The first use needs no copy, which keeps chains linear.
  llvm::DenseSet<Term> used_;
  llvm::DenseSet<std::uint32_t> standInFunctions_;
  std::size_t copiedTerms_ = 0;
  std::size_t lanesUsed_ = 0;
};

} // namespace assay
