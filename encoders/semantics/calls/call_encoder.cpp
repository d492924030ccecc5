// What one call does to the trace and to control, and what it gives.

#include "encoders/semantics/calls/call_encoder.h"

#include "encoders/semantics/reads.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {

Value Activation::CallEncoder::run() && {
  findPointers();
  captureHeld();
  enter();
  memory_.noteCall(epoch_);
  requireBlocks();
  for (const std::string& promise : call_.conduct.own.promises)
    if (!most_.promises.contains(promise))
      execution_.undefinedIf(flag(promise), call_.name + " breaks the promise `" + promise + "`");
  touchMemory();
  const Value result = valueOf("result", call_.resultType, resultEpoch_);
  // Only a constant epoch lets the other side find the same block.
  if (call_.allocates && epoch_.isConstant() && world_.isGuessing())
    separate(result);
  leave();
  memory_.receive(result);
  return result;
}

void Activation::CallEncoder::findPointers() {
  for (auto [number, argument] : llvm::enumerate(call_.arguments))
    for (auto [index, lane] : llvm::enumerate(argument.lanes)) {
      const Type& type = argument.type.laneType(index);
      if (!type.isPointer())
        continue;
      memory_.blocks().show(lane.bits, llvm::hash_combine(call_.key, number, index),
                            call_.conduct.own.arguments[number].captures);
      const Term pointer = withDefaults(lane.bits, Role::Read);
      for (const Target& target : memory_.blocks().targetsOf(pointer))
        if (target.block->kind != Block::Kind::None || memory_.blocks().nullIsValid(type.space()))
          handed_.push_back({static_cast<unsigned>(number),
                             target,
                             {target.block, addressOf(pointer), 1, type.space()}});
    }
}

void Activation::CallEncoder::enter() {
  Sight sight{.seesShared = most_.memory.reads};
  for (const Handed& handed : handed_)
    if (most_.arguments[handed.argument].permission.reads)
      sight.blocks.push_back(handed.target);
  MemoryState state = memory_.state();
  if (call_.isFunctional) {
    resultEpoch_ = activation_.summarise(call_.key, call_.arguments, sight,
                                         most_.hidden.reads ? llvm::ArrayRef(state.lastEffect)
                                                            : llvm::ArrayRef<Term>());
    epoch_ = withDefaults(resultEpoch_, Role::Read);
    if (!call_.isSpeculatable)
      execution_.undefinedIf(world_.apply("has UB", 1, resultEpoch_),
                             call_.name + " has UB in " + call_.callee);
    return;
  }
  if (most_.memory.reads)
    memory_.checkNothingKept(world_.variable("a callee keeps what it finds", 1));
  resultEpoch_ = epoch_ = activation_.trace_.add(
      {call_.key, call_.callee, execution_.reached(), call_.arguments, state, std::move(sight)});
  state.lastEffect = epoch_;
  memory_.setState(std::move(state));
}

Value Activation::CallEncoder::valueOf(const std::string& what, const Type& type, Term epoch) {
  Value value{type, {}};
  for (std::uint64_t index = 0; index < type.laneCount(); ++index) {
    const std::string name = fmt::format("{} {}", what, index);
    const Type& lane = type.laneType(index);
    const Term undef = world_.isUndef(name, epoch);
    Term bits = lane.isPointer()
                    ? pointerOf(name, lane.width(), epoch)
                    : execution_.receive(world_.apply(name, lane.width(), epoch), undef);
    // No access can use an undef address, so only a counterexample needs it to have no provenance.
    if (lane.isPointer() && !undef.isZero()) {
      const Term known = provenanceOf(bits);
      bits = makePointer(world_.guesses() ? known : ite(undef, zeroLike(known), known),
                         execution_.receive(addressOf(bits), undef));
    }
    value.lanes.push_back({bits, world_.apply(name + " is poison", 1, epoch)});
  }
  return value;
}

void Activation::CallEncoder::separate(const Value& result) {
  const Term pointer = result.lanes[0].bits;
  Block& block = memory_.blocks().of(provenanceOf(pointer));
  block.name = call_.name;
  block.isSeparate = true;
  memory_.add({.kind = Write::Kind::Unknown,
               .guard = yes_,
               .place = {&block, addressOf(pointer), 1, result.type.space()},
               .epoch = epoch_,
               .reaches = memory_.state().captures,
               .isEffect = true});
}

Term Activation::CallEncoder::pointerOf(const std::string& name, unsigned width, Term epoch) {
  const Term provenance = world_.apply("provenance of " + name, Type::provenanceWidth, epoch);
  memory_.blocks().expect(provenance, memory_.state().captures);
  return makePointer(provenance, world_.apply(name, width - Type::provenanceWidth, epoch));
}

void Activation::CallEncoder::leave() {
  const Conduct& own = call_.conduct.own;
  const Term unwinds = most_.unwinds ? flag("unwinds") : ~yes_;
  const Term diverges = most_.diverges ? ~unwinds & flag("diverges") : ~yes_;
  execution_.list({call_.callee, call_.arguments, execution_.reached(), unwinds, diverges});
  if (!own.unwinds)
    execution_.undefinedIf(unwinds, call_.name + " unwinds despite `nounwind`");
  if (!own.diverges || !activation_.mayDiverge_)
    execution_.undefinedIf(diverges, call_.name + " does not return despite `willreturn`");
  if (!own.returns)
    execution_.undefinedIf(~unwinds & ~diverges, call_.name + " returns despite `noreturn`");
  (call_.isFunctional ? activation_.stopsElsewhere_ : activation_.stopsInEffect_) |=
      execution_.reached() & diverges;

  execution_.setRunning(execution_.running() & ~diverges);
  if (!unwinds.isZero())
    activation_.raise(call_, pointerOf("exception", call_.exceptionWidth, epoch_), unwinds);
}

Value Activation::call(const Call& call) { return CallEncoder(*this, call).run(); }

} // namespace assay
