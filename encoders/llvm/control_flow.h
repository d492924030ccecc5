#pragma once

#include "encoders/llvm/changes/weaker_forms.h"
#include "encoders/llvm/frame.h"
#include "encoders/llvm/loops/loop_nest.h"
#include "encoders/llvm/paths.h"
#include "encoders/semantics/memory/state.h"
#include "encoders/term/simplifier.h"

#include <optional>

namespace llvm {
class BranchInst;
class InvokeInst;
class ReturnInst;
class SwitchInst;
} // namespace llvm

namespace assay {

/// Encodes every reachable block of the frame's function, whose arguments are defined, and gives
/// the value that it returns.
Value encodeBody(Frame& frame);

/// Follows control from block to block. The files in loops/ decide how often a loop's blocks run.
class BodyEncoder {
public:
  /// The start of one visit to a block.
  struct Entry {
    Paths::Visit visit;
    llvm::SmallVector<Value, 2> phis;
  };

  explicit BodyEncoder(Frame& frame);

  Frame& frame() const { return frame_; }

  /// Empty if no `ret` can be reached.
  std::optional<Value> encodeFunction() &&;
  void encodeRegions(llvm::ArrayRef<Region> regions);

  /// Merges the edges to a block that have been taken since it was last entered, if there are any,
  /// and sets what is reached and the state of memory.
  std::optional<Entry> enter(const llvm::BasicBlock& block);
  void encodeBlock(const llvm::BasicBlock& block, Entry entry);

  /// Whether a condition is plainly false. Looks harder in a loop, where that ends the unrolling.
  bool isImpossible(Term condition);
  /// The destinations of the edges that were impossible, in order.
  llvm::ArrayRef<const llvm::BasicBlock*> deadEdges() const { return deadEdges_; }

private:
  /// The edges that wait at a block, and what each brings to its phis.
  struct Arrivals {
    llvm::SmallVector<Paths::Edge, 2> edges;
    std::vector<llvm::SmallVector<Value, 2>> phis;
    std::vector<StateArm> states;
  };

  void encodeLoop(const Loop& loop);
  void encodeTerminator(const llvm::Instruction& instruction);
  void encodeBranch(const llvm::BranchInst& branch);
  void encodeSwitch(const llvm::SwitchInst& instruction);
  void encodeInvoke(const llvm::InvokeInst& instruction);
  void encodeReturn(const llvm::ReturnInst& instruction);
  Term conditionOf(const llvm::Instruction& terminator, const llvm::Value& condition);
  /// Control goes from the current visit to `to` if `when` holds. Edges that repeat add up.
  void addEdge(const llvm::Instruction& terminator, const llvm::BasicBlock& to, Term when);

  Frame& frame_;
  Execution& execution_;
  WeakerForms weakerForms_{frame_};
  Paths paths_;
  Paths::Visit visit_ = Paths::start;
  llvm::DenseMap<const llvm::BasicBlock*, Arrivals> arrivals_;
  std::vector<const llvm::BasicBlock*> deadEdges_;
  Simplifier simplify_{frame_.options().techniques.simplify};
  std::uint32_t termsBefore_;
  unsigned loopDepth_ = 0;
  std::optional<Value> result_;
};

} // namespace assay
