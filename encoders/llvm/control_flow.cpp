#include "encoders/llvm/control_flow.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/paths.h"
#include "encoders/llvm/signature.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

class BodyEncoder {
public:
  explicit BodyEncoder(Frame& frame)
      : frame_(frame), execution_(frame.execution()), paths_(frame.graph(), frame.function()) {}

  /// Empty if no `ret` can be reached.
  std::optional<Value> encode() && {
    for (const llvm::BasicBlock* block : paths_.blocks())
      encodeBlock(*block);
    return std::move(result_);
  }

private:
  void encodeBlock(const llvm::BasicBlock& block) {
    const std::vector<Paths::Arrival> arrivals = paths_.enter(block);
    execution_.setReached(paths_.reached(block));
    for (const llvm::Instruction& instruction : block) {
      if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction))
        frame_.define(*phi, encodePhi(*phi, arrivals));
      else if (instruction.isTerminator())
        encodeTerminator(instruction);
      else
        frame_.define(instruction, encodeInstruction(frame_, instruction));
      checkAnnotations(instruction);
    }
  }

  Value encodePhi(const llvm::PHINode& phi, llvm::ArrayRef<Paths::Arrival> arrivals) {
    llvm::SmallDenseMap<const llvm::BasicBlock*, const llvm::Value*> incoming;
    for (auto [block, value] : llvm::zip_equal(phi.blocks(), phi.incoming_values()))
      incoming[block] = value;
    Value merged = frame_.use(*incoming.at(arrivals.back().from));
    for (const Paths::Arrival& arrival : llvm::reverse(arrivals.drop_back()))
      merged = ite(arrival.when, frame_.use(*incoming.at(arrival.from)), merged);
    return merged;
  }

  void encodeTerminator(const llvm::Instruction& instruction) {
    switch (instruction.getOpcode()) {
    case llvm::Instruction::Br: return encodeBranch(llvm::cast<llvm::BranchInst>(instruction));
    case llvm::Instruction::Switch: return encodeSwitch(llvm::cast<llvm::SwitchInst>(instruction));
    case llvm::Instruction::Ret: return encodeReturn(llvm::cast<llvm::ReturnInst>(instruction));
    case llvm::Instruction::Unreachable:
      return execution_.undefinedIf(frame_.graph().boolean(true),
                                    frame_.nameOf(instruction) + " is reached");
    default: rejectInstruction(instruction);
    }
  }

  Term conditionOf(const llvm::Instruction& terminator, const llvm::Value& condition) {
    const std::string what = frame_.nameOf(terminator) + " branches on undef or poison";
    return execution_.requireWellDefined(frame_.use(condition).lanes[0], what).bits;
  }

  void encodeBranch(const llvm::BranchInst& branch) {
    const Term taken = branch.isConditional() ? conditionOf(branch, *branch.getCondition())
                                              : frame_.graph().boolean(true);
    paths_.addEdge(*branch.getParent(), *branch.getSuccessor(0), taken);
    if (branch.isConditional())
      paths_.addEdge(*branch.getParent(), *branch.getSuccessor(1), ~taken);
  }

  void encodeSwitch(const llvm::SwitchInst& instruction) {
    const Term value = conditionOf(instruction, *instruction.getCondition());
    Term anyMatches = frame_.graph().boolean(false);
    for (const auto& entry : instruction.cases()) {
      const Term matches = eq(value, frame_.graph().constant(entry.getCaseValue()->getValue()));
      paths_.addEdge(*instruction.getParent(), *entry.getCaseSuccessor(), matches);
      anyMatches |= matches;
    }
    paths_.addEdge(*instruction.getParent(), *instruction.getDefaultDest(), ~anyMatches);
  }

  void encodeReturn(const llvm::ReturnInst& instruction) {
    Value value = returnValue(frame_, instruction.getReturnValue());
    result_ = result_ ? ite(execution_.reached(), value, *result_) : std::move(value);
  }

  Frame& frame_;
  Execution& execution_;
  Paths paths_;
  std::optional<Value> result_;
};

} // namespace

Value encodeBody(Frame& frame) {
  std::optional<Value> result = BodyEncoder(frame).encode();
  frame.execution().setReached(frame.graph().boolean(true));
  return result ? std::move(*result) : poisonValue(frame.graph(), resultType(frame.function()));
}

} // namespace assay
