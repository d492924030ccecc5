#include "encoders/semantics/loops/trip.h"

#include "encoders/semantics/memory/pointer.h"
#include "encoders/term/build.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

Term CarriedLane::convert(Term partnerBits) const {
  const unsigned width = initial.bits.width();
  return isSigned ? signExtendOrTruncate(partnerBits, width)
                  : zeroExtendOrTruncate(partnerBits, width);
}

Trip::Trip(Execution& execution, InductionPlan& plan, const std::string& name)
    : execution_(execution), graph_(execution.graph()), whole_(plan),
      plan_(plan.loops[static_cast<unsigned>(execution.side())][name]) {
  execution.addLoop(loop_);
  if (execution.side() == Side::Source)
    plan.sourceLoops[name] = loop_;
  else
    loop_->partner = plan.sourceLoops.lookup(plan_.partner).get();
  loop_->name = name;
  loop_->firstId = graph_.size();
  // A new term even for a loop with a partner, so that no two loops have the same first id.
  const Term isFirstTrip = graph_.variable("first trip of " + name, 1);
  loop_->isFirstTrip = loop_->partner ? loop_->partner->isFirstTrip : isFirstTrip;
  loop_->entered = execution.reached();
  loop_->repeats = graph_.boolean(false);
  loop_->lastTripShowed = graph_.boolean(true);
}

void Trip::giveState(CarriedLane& lane, bool isOneOfMany) {
  const InductionPlan::Lane& plan = plan_.lanes[lane.name];
  if (loop_->partner != nullptr && !plan.partner.empty()) {
    const auto& others = loop_->partner->lanes;
    if (const auto other = std::ranges::find(others, plan.partner, &CarriedLane::name);
        other != others.end()) {
      lane.partner = &*other;
      lane.isSigned = plan.isSigned;
      lane.later = {lane.convert(other->later.bits), other->later.poison, other->later.undef};
      lane.members = other->members;
      lane.poisonMembers = other->poisonMembers;
      return;
    }
  }
  lane.later = makeInput(graph_, lane.name + " at " + loop_->name, lane.type,
                         {.undefInputs = plan.mayBeUndef, .poisonInputs = plan.mayBePoison})
                   .lanes.front();
  lane.members = graph_.function(lane.name, lane.later.bits.width());
  if (isOneOfMany)
    lane.poisonMembers = graph_.function(lane.name + " is poison", 1);
}

Value Trip::carry(const std::string& name, const Value& initial) {
  const std::size_t first = loop_->lanes.size();
  Term anyUndef = graph_.boolean(false);
  for (auto [index, start] : llvm::enumerate(initial.lanes)) {
    CarriedLane& lane = loop_->lanes.emplace_back(
        CarriedLane{name + " " + std::to_string(index), initial.type.laneType(index)});
    lane.initial = start;
    if (lane.type.isPointer() && !plan_.lanes[lane.name].changesProvenance) {
      lane.provenance = provenanceOf(start.bits);
      lane.initial.bits = addressOf(start.bits);
      lane.type = Type::integer(lane.initial.bits.width());
    }
    lane.next = lane.initial;
    lane.nextIsUndef = graph_.boolean(false);
    giveState(lane, initial.lanes.size() > 1);
    anyUndef |= lane.later.undef;
  }
  // The lanes share a read, since those of a computed value may vary together.
  const Term selector = anyUndef.isZero() ? Term() : execution_.readIf(anyUndef, selectorWidth);
  Value value{initial.type, {}};
  for (const CarriedLane& lane : llvm::drop_begin(loop_->lanes, first)) {
    const auto [bits, poison, undef] = lane.later;
    const Term seen = undef.isZero()
                          ? bits
                          : ite(undef, lane.convert(graph_.apply(lane.members, selector)), bits);
    const Term isPoison = undef.isZero() || !lane.poisonMembers
                              ? poison
                              : poison & (~undef | graph_.apply(*lane.poisonMembers, selector));
    value.lanes.push_back({lane.provenance ? makePointer(lane.provenance, seen) : seen, isPoison});
  }
  return value;
}

bool Trip::isAlone(std::size_t lane) const {
  const CarriedLane& carried = loop_->lanes[lane];
  return whole_.isPaired && !carried.partner && plan_.lanes[carried.name].partner.empty();
}

void Trip::setNext(std::size_t lane, Lane next) {
  CarriedLane& carried = loop_->lanes[lane];
  carried.next = next;
  carried.nextIsUndef = execution_.dependsOnUndef(next);
  if (!carried.provenance)
    return;
  carried.next.bits = addressOf(next.bits);
  if (provenanceOf(next.bits) != carried.provenance || carried.provenance.mentions(Role::Read))
    whole_.hasGrown = plan_.lanes[carried.name].changesProvenance = true;
}

std::string Trip::commonName() const {
  if (!whole_.isPaired)
    return "";
  return loop_->partner != nullptr ? loop_->partner->name : loop_->name;
}

const Footprint* Trip::partnersFootprint() const {
  const auto& others = whole_.loops[execution_.side() == Side::Source ? 1 : 0];
  const auto partner = others.find(plan_.partner);
  return partner == others.end() ? nullptr : &partner->second.footprint;
}

void Trip::widen(Footprint footprint) {
  whole_.hasGrown |= footprint != plan_.footprint;
  plan_.footprint = std::move(footprint);
}

} // namespace assay
