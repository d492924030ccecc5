#include "encoders/semantics/calls/activation.h"

#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

Activation::Activation(World& world, Execution& execution, ByteOrder order,
                       std::vector<Placement> placements, const Activation* source)
    : world_(world), execution_(execution),
      memory_(world, execution_, order, std::move(placements)),
      trace_(world, source != nullptr ? &source->trace_ : nullptr),
      stopsInEffect_(world.graph().boolean(false)), stopsElsewhere_(stopsInEffect_) {}

Value Activation::synchronise(const std::string& name, const Value& lanes,
                              llvm::ArrayRef<Value> locals) {
  Call point{name + " " + lanes.type.toString(), name, name, {lanes}, lanes.type, {}};
  Conduct conduct{.unwinds = false, .diverges = false, .arguments = {{}}};
  for (const Value& local : locals) {
    point.key += " " + local.type.toString();
    point.arguments.push_back(local);
    conduct.arguments.push_back({.captures = false});
  }
  point.conduct = ConductRange::only(conduct);
  return call(point);
}

/// A real callee, if a simple one: it looks at a single byte.
void Activation::peek(const std::string& key, const Target& target,
                      llvm::SmallVectorImpl<Lane>& lanes) {
  Blocks& blocks = memory_.blocks();
  const Time now = memory_.state().time;
  const Place* sample = memory_.history().lastPlace();
  if (sample == nullptr)
    return;
  const unsigned width = sample->address.width();
  const Term address = world_.variable("address read by " + key, width);
  Term isRead = target.when;
  if (target.block != &blocks.anywhere())
    isRead &= blocks.contains(target, address, constantLike(address, 1), sample->space);
  const Lane byte =
      memory_.read({now, {target.block, address, 1, sample->space}, Reader::Form::Integer, 8}).lane;
  lanes.push_back(ite(isRead, byte, definedLane(zeroLike(byte.bits))));
}

Term Activation::summarise(const std::string& key, llvm::ArrayRef<Value> arguments,
                           const Sight& sight, llvm::ArrayRef<Term> more) {
  Graph& graph = world_.graph();
  llvm::SmallVector<Lane, 8> lanes;
  for (const Value& argument : arguments)
    for (auto [index, lane] : llvm::enumerate(argument.lanes))
      if (argument.type.laneType(index).isPointer())
        lanes.append({{provenanceOf(lane.bits), lane.poison}, {addressOf(lane.bits), lane.poison}});
      else
        lanes.push_back(lane);

  const MemoryState state = memory_.state();
  std::vector<Target> blocks = sight.blocks;
  if (sight.seesShared) {
    blocks.push_back(targetOf(memory_.blocks().anywhere()));
    for (const Capture& capture : listOf(state.captures))
      blocks.push_back({capture.when, capture.block, capture.block->provenance});
  }
  // Equal digests mean equal memory, but not the reverse.
  llvm::SmallVector<Term, 16> terms(more);
  if (!blocks.empty() && world_.narrows()) {
    llvm::SmallVector<Lane> bytes;
    for (const Target& target : blocks)
      peek(key, target, bytes);
    Lane all = definedLane(graph.constant(8, 0));
    for (Lane byte : bytes)
      all = {all.bits + byte.bits, all.poison | byte.poison};
    lanes.push_back(all);
  } else {
    for (const Target& target : blocks) {
      const Lane digest =
          memory_.read({state.time, {target.block}, Reader::Form::Digest, epochWidth}).lane;
      lanes.push_back(definedLane(ite(target.when, digest.bits, zeroLike(digest.bits))));
    }
  }

  for (Lane lane : lanes) {
    Term bits = zeroLike(lane.bits);
    // Given poison, a callee may do whatever it does with some value.
    if (!lane.poison.isZero() && !world_.guesses() && execution_.side() == Side::Source) {
      const Term isValue = execution_.choose("poison stands for a value", 1, {});
      bits = ite(isValue, execution_.choose("value of poison", bits.width(), {}), bits);
      lane = {ite(lane.poison, bits, lane.bits), lane.poison & ~isValue};
    }
    for (Term term : {ite(lane.poison, zeroLike(bits), lane.bits), lane.poison}) {
      // The callee may hand undef on, or settle it.
      if (term.mentions(Role::Read))
        term =
            ite(world_.variable(key + " freezes", 1),
                execution_.freeze({Type::integer(term.width()), {definedLane(term)}}).lanes[0].bits,
                term);
      terms.push_back(term);
    }
  }
  world_.guesses();
  if (terms.empty())
    return world_.variable("call to " + key, epochWidth);
  return world_.apply("call to " + key, epochWidth, terms);
}

} // namespace assay
