#include "encoders/llvm/control_flow.h"

#include "encoders/llvm/aliasing/labels.h"
#include "encoders/llvm/aliasing/padding.h"
#include "encoders/llvm/attributes.h"
#include "encoders/llvm/events.h"
#include "encoders/llvm/float_context.h"
#include "encoders/llvm/instructions.h"
#include "encoders/llvm/loops/any_trip.h"
#include "encoders/llvm/loops/parallel.h"
#include "encoders/llvm/loops/unroll.h"
#include "encoders/llvm/signature.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

/// Nested loops multiply their bounds, so the later trips stop at this size.
constexpr std::size_t visitLimit = 20'000;
constexpr std::size_t termLimit = 400'000;

} // namespace

Value encodeBody(Frame& frame) {
  std::optional<Value> result = BodyEncoder(frame).encodeFunction();
  frame.execution().setReached(frame.graph().boolean(true));
  return result ? std::move(*result)
                : poisonValue(frame.graph(), frame.typeOf(*frame.function().getReturnType()));
}

BodyEncoder::BodyEncoder(Frame& frame)
    : frame_(frame), execution_(frame.execution()), paths_(frame.graph()),
      termsBefore_(frame.graph().size()) {}

std::optional<Value> BodyEncoder::encodeFunction() && {
  const std::vector<Region> regions = regionsOf(frame_.function());
  noteParallelLoops(frame_);
  encodeBlock(*regions.front().block, {Paths::start, {}});
  encodeRegions(llvm::ArrayRef(regions).drop_front());
  return std::move(result_);
}

void BodyEncoder::encodeLoop(const Loop& loop) {
  ++loopDepth_;
  (frame_.options().induction ? encodeAnyTrip : unroll)(*this, loop);
  --loopDepth_;
}

void BodyEncoder::encodeRegions(llvm::ArrayRef<Region> regions) {
  for (const Region& region : regions)
    if (region.loop)
      encodeLoop(*region.loop);
    else if (std::optional<Entry> entry = enter(*region.block))
      encodeBlock(*region.block, std::move(*entry));
}

std::optional<BodyEncoder::Entry> BodyEncoder::enter(const llvm::BasicBlock& block) {
  Arrivals arrivals = std::exchange(arrivals_[&block], {});
  if (arrivals.edges.empty())
    return std::nullopt;
  if (llvm::any_of(frame_.trips(), [](unsigned trip) { return trip > 1; }) &&
      (paths_.size() > visitLimit || frame_.graph().size() - termsBefore_ > termLimit))
    throw NotModelled("loops that are too large once unrolled");
  Entry entry{paths_.join(arrivals.edges), std::move(arrivals.phis.back())};
  for (std::size_t index = arrivals.edges.size() - 1; index-- > 0;)
    for (auto [merged, brought] : llvm::zip_equal(entry.phis, arrivals.phis[index]))
      merged = ite(arrivals.edges[index].when, brought, merged);
  for (auto [edge, arm] : llvm::zip_equal(arrivals.edges, arrivals.states))
    arm.first = edge.when;
  memoryOf(frame_).setState(memoryOf(frame_).merge(arrivals.states));
  execution_.setReached(paths_.reached(entry.visit));
  return entry;
}

void BodyEncoder::encodeBlock(const llvm::BasicBlock& block, Entry entry) {
  visit_ = entry.visit;
  if (!block.isEntryBlock() || block.getNextNode() != nullptr)
    execution_.pass(frame_.nameOf(block));
  for (auto [index, instruction] : llvm::enumerate(block)) {
    const std::size_t firstTouch = memoryOf(frame_).log().size();
    weakerForms_.note(instruction);
    if (llvm::isa<llvm::PHINode>(instruction))
      frame_.define(instruction,
                    applyFastMathFlags(frame_, instruction, std::move(entry.phis[index])));
    else if (instruction.isTerminator())
      encodeTerminator(instruction);
    else
      frame_.define(instruction, encodeInstruction(frame_, instruction));
    checkAnnotations(instruction);
    if (!speaksOfAliasing(instruction))
      continue;
    discardPadding(frame_, instruction, firstTouch);
    frame_.surroundings().annotated().push_back(
        {&instruction, firstTouch, memoryOf(frame_).log().size(), loopDepth_});
  }
}

bool BodyEncoder::isImpossible(Term condition) {
  return (frame_.trips().empty() ? condition : simplify_(condition)).isZero();
}

void BodyEncoder::addEdge(const llvm::Instruction& terminator, const llvm::BasicBlock& to,
                          Term when) {
  if (isImpossible(when))
    return deadEdges_.push_back(&to);
  Arrivals& arrivals = arrivals_[&to];
  if (!arrivals.edges.empty() && arrivals.edges.back().from == visit_) {
    arrivals.edges.back().when |= when;
    return;
  }
  arrivals.edges.push_back(paths_.leave(visit_, when));
  arrivals.states.emplace_back(when, memoryOf(frame_).state());
  arrivals.phis.emplace_back();
  for (const llvm::PHINode& phi : to.phis())
    arrivals.phis.back().push_back(
        frame_.use(*phi.getIncomingValueForBlock(terminator.getParent())));
}

void BodyEncoder::encodeTerminator(const llvm::Instruction& instruction) {
  switch (instruction.getOpcode()) {
  case llvm::Instruction::Br: return encodeBranch(llvm::cast<llvm::BranchInst>(instruction));
  case llvm::Instruction::Switch: return encodeSwitch(llvm::cast<llvm::SwitchInst>(instruction));
  case llvm::Instruction::Ret: return encodeReturn(llvm::cast<llvm::ReturnInst>(instruction));
  case llvm::Instruction::Invoke: return encodeInvoke(llvm::cast<llvm::InvokeInst>(instruction));
  case llvm::Instruction::Resume: return encodeResume(frame_, instruction);
  case llvm::Instruction::Unreachable:
    return execution_.undefinedIf(frame_.graph().boolean(true),
                                  frame_.nameOf(instruction) + " is reached");
  default: rejectInstruction(instruction);
  }
}

Term BodyEncoder::conditionOf(const llvm::Instruction& terminator, const llvm::Value& condition) {
  const std::string what = frame_.nameOf(terminator) + " branches on undef or poison";
  return execution_.requireWellDefined(frame_.use(condition).lanes[0], what).bits;
}

void BodyEncoder::encodeBranch(const llvm::BranchInst& branch) {
  const Term taken = branch.isConditional() ? conditionOf(branch, *branch.getCondition())
                                            : frame_.graph().boolean(true);
  addEdge(branch, *branch.getSuccessor(0), taken);
  if (branch.isConditional())
    addEdge(branch, *branch.getSuccessor(1), ~taken);
}

void BodyEncoder::encodeSwitch(const llvm::SwitchInst& instruction) {
  const Term value = conditionOf(instruction, *instruction.getCondition());
  Term anyMatches = frame_.graph().boolean(false);
  for (const auto& entry : instruction.cases()) {
    const Term matches = eq(value, frame_.graph().constant(entry.getCaseValue()->getValue()));
    addEdge(instruction, *entry.getCaseSuccessor(), matches);
    anyMatches |= matches;
  }
  addEdge(instruction, *instruction.getDefaultDest(), ~anyMatches);
}

void BodyEncoder::encodeInvoke(const llvm::InvokeInst& instruction) {
  frame_.define(instruction, encodeInstruction(frame_, instruction));
  const auto [unwinds, inHandler] = frame_.surroundings().activation().takeHandlerEntry();
  addEdge(instruction, *instruction.getNormalDest(), ~unwinds);
  memoryOf(frame_).setState(inHandler);
  addEdge(instruction, *instruction.getUnwindDest(), unwinds);
}

void BodyEncoder::encodeReturn(const llvm::ReturnInst& instruction) {
  Value value = returnValue(frame_, instruction.getReturnValue());
  frame_.surroundings().activation().leave();
  result_ = result_ ? ite(execution_.reached(), value, *result_) : std::move(value);
}

} // namespace assay
