// A later trip does not start from just any values: the trip before computed them, and took the
// back edge. Where a phi's next value or the latch's condition is a pure function of other phis'
// next values, that function is applied to those phis. This is true by construction, so it needs
// no proof, and it covers dependent induction variables and the exit test of a rotated loop.

#include "encoders/llvm/loops/any_trip.h"

#include "encoders/llvm/instructions.h"
#include "encoders/llvm/loops/progress.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/semantics/loops/carried_memory.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/term/build.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/Sequence.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/GlobalVariable.h>
#include <llvm/IR/Instructions.h>

namespace assay {
namespace {

/// How many instructions deep the trip before is recalled.
constexpr unsigned recallDepth = 4;

bool hasSideEntry(const Loop& loop) {
  return llvm::any_of(llvm::drop_begin(loop.blocks), [&](const llvm::BasicBlock* block) {
    return !llvm::all_of(llvm::predecessors(block),
                         [&](const llvm::BasicBlock* from) { return loop.contains(from); });
  });
}

/// These are about the run as a whole, so one trip cannot show that a new one is kept.
bool changesLastingPromises(const llvm::Function& function, const llvm::Function& other) {
  using llvm::Attribute;
  for (auto [own, theirs] : llvm::zip(function.args(), other.args()))
    for (Attribute::AttrKind kind : {Attribute::NoAlias, Attribute::Captures,
                                     Attribute::DeadOnReturn, Attribute::DeadOnUnwind})
      if (own.getAttribute(kind) != theirs.getAttribute(kind))
        return true;
  return false;
}

/// A carried pointer may hide which argument it is based on, so `initializes` must be kept by now.
void lendArguments(Frame& frame) {
  Memory& memory = memoryOf(frame);
  if (frame.function().getAttributes().hasAttrSomewhere(llvm::Attribute::Initializes))
    for (Block& block : memory.blocks().all())
      memory.lend(block, frame.graph().boolean(true));
}

/// Gives the globals that the loop stores to their blocks, so that a footprint can name them.
void meetGlobals(Frame& frame, const Loop& loop) {
  for (const llvm::BasicBlock* block : loop.blocks)
    for (const llvm::Instruction& instruction : *block)
      if (const auto* store = llvm::dyn_cast<llvm::StoreInst>(&instruction))
        if (const auto* global = llvm::dyn_cast<llvm::GlobalVariable>(
                store->getPointerOperand()->stripInBoundsOffsets()))
          frame.use(*global);
}

/// In doubt, the source forbids less and the target more.
EndlessRuns forbiddenIn(const Loop& loop, Side side) {
  if (loop.header().getParent()->willReturn())
    return EndlessRuns::All;
  const bool claimsProgress =
      (side == Side::Source ? mayClaimProgress : alwaysClaimsProgress)(loop);
  return mustProgress(loop) && !claimsProgress ? EndlessRuns::ThoseWithoutEffects
                                               : EndlessRuns::None;
}

class AnyTrip {
public:
  AnyTrip(BodyEncoder& body, const Loop& loop)
      : body_(body), frame_(body.frame()), execution_(frame_.execution()), graph_(frame_.graph()),
        loop_(loop), phis_(llvm::make_pointer_range(loop.header().phis())),
        trip_(execution_, *frame_.options().induction, frame_.nameOf(loop.header())) {
    if (const auto latches = loop.latches(); latches.size() == 1)
      latch_ = latches.front();
  }

  void run(BodyEncoder::Entry entry) && {
    InductiveLoop& loop = trip_.loop();
    loop.forbidden = forbiddenIn(loop_, execution_.side());
    loop.position = std::distance(frame_.function().begin(), loop_.header().getIterator());
    CarriedMemory memory(frame_.surroundings().activation(), trip_);
    std::size_t lane = loop.lanes.size();
    startFrom(entry.phis);
    loop.lastTripShowed = recallLatchCondition();
    body_.encodeBlock(loop_.header(), std::move(entry));
    body_.encodeRegions(loop_.body);
    if (const std::optional<BodyEncoder::Entry> again = body_.enter(loop_.header())) {
      loop.repeats = execution_.reached();
      for (const Value& value : again->phis)
        for (Lane next : value.lanes)
          trip_.setNext(lane++, next);
      memory.repeat();
    }
    loop.endId = graph_.size();
  }

private:
  void startFrom(llvm::MutableArrayRef<Value> values) {
    std::size_t lane = trip_.loop().lanes.size();
    for (auto [phi, initial] : llvm::zip_equal(phis_, values))
      later_.push_back(trip_.carry(frame_.nameOf(*phi), initial));
    for (auto [phi, value, carried] : llvm::zip_equal(phis_, values, later_)) {
      const auto lanes = llvm::seq(lane, lane + carried.lanes.size());
      lane += carried.lanes.size();
      std::optional<Value> derived;
      if (latch_ && llvm::all_of(lanes, [&](std::size_t each) { return trip_.isAlone(each); }))
        derived = recall(*phi->getIncomingValueForBlock(latch_), phi);
      value = ite(trip_.loop().isFirstTrip, value, derived ? *derived : execution_.use(carried));
    }
  }

  Term recallLatchCondition() {
    const auto* branch =
        latch_ ? llvm::dyn_cast<llvm::BranchInst>(latch_->getTerminator()) : nullptr;
    const std::optional<Value> condition =
        branch && branch->isConditional() ? recall(*branch->getCondition(), nullptr) : std::nullopt;
    if (!condition)
      return graph_.boolean(true);
    const auto [bits, poison] = condition->lanes.front();
    return withDefaults(~poison & (branch->getSuccessor(0) == &loop_.header() ? bits : ~bits),
                        Role::Read);
  }

  /// What a value was at the end of the trip before, without asking the phi `except`.
  std::optional<Value> recall(const llvm::Value& value, const llvm::PHINode* except) {
    const std::uint32_t firstId = graph_.size();
    if (!rebind(value, except, recallDepth))
      return std::nullopt;
    Value recalled = frame_.use(value);
    // A choice made now need not be the one that was made then.
    for (Lane lane : recalled.lanes)
      for (Term choice :
           variablesOf({lane.bits, lane.poison}, Role::SourceFixed | Role::TargetFixed))
        if (choice.id() >= firstId)
          return std::nullopt;
    return recalled;
  }

  /// The trip itself binds each of these instructions again before it is used.
  bool rebind(const llvm::Value& value, const llvm::PHINode* except, unsigned depth) {
    if (!loop_.defines(value))
      return true;
    for (auto [phi, later] : llvm::zip_equal(phis_, later_))
      if (phi != except && phi->getIncomingValueForBlock(latch_) == &value) {
        frame_.bind(value, later);
        return true;
      }
    const auto& instruction = llvm::cast<llvm::Instruction>(value);
    if (depth == 0 || !isPure(instruction) ||
        !llvm::all_of(instruction.operand_values(), [&](const llvm::Value* operand) {
          return rebind(*operand, except, depth - 1);
        }))
      return false;
    frame_.bind(value, encodeInstruction(frame_, instruction));
    return true;
  }

  BodyEncoder& body_;
  Frame& frame_;
  Execution& execution_;
  Graph& graph_;
  const Loop& loop_;
  llvm::SmallVector<const llvm::PHINode*> phis_;
  const llvm::BasicBlock* latch_ = nullptr; ///< If there is just one.
  std::vector<Value> later_;
  Trip trip_;
};

} // namespace

void encodeAnyTrip(BodyEncoder& body, const Loop& loop) {
  if (hasSideEntry(loop))
    throw NotModelled("induction over a loop with several entries");
  Frame& frame = body.frame();
  if (changesLastingPromises(frame.function(), frame.surroundings().other()))
    throw NotModelled("induction where the attributes of a pointer change");
  if (std::optional<BodyEncoder::Entry> entry = body.enter(loop.header())) {
    lendArguments(frame);
    meetGlobals(frame, loop);
    AnyTrip(body, loop).run(std::move(*entry));
  }
}

} // namespace assay
