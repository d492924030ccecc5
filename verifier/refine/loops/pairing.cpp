#include "verifier/refine/loops/pairing.h"

#include "encoders/semantics/not_modelled.h"
#include "encoders/term/build.h"
#include "verifier/refine/loops/liveness.h"
#include "verifier/refine/loops/rewrite.h"
#include "verifier/refine/loops/simulation.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace assay {
namespace {

struct LanePair {
  const CarriedLane* source;
  const CarriedLane* target;
  bool isSigned = false;
};

struct LoopPair {
  const InductiveLoop* source;
  const InductiveLoop* target = nullptr;
  std::vector<LanePair> lanes = {};
};

std::vector<const InductiveLoop*> repeatingLoops(const Behaviour& behaviour) {
  std::vector<const InductiveLoop*> loops;
  for (const InductiveLoop& loop : loopsOf(behaviour))
    if (!loop.repeats.isZero())
      loops.push_back(&loop);
  llvm::sort(loops,
             [](const auto* left, const auto* right) { return left->position < right->position; });
  return loops;
}

/// By the headers' names if those of the target are all found, and else by position. Numbers are
/// poor names, since passes change them.
std::vector<LoopPair> pairHeaders(const Obligation& obligation) {
  const std::vector<const InductiveLoop*> targets = repeatingLoops(obligation.target);
  std::vector<LoopPair> pairs;
  std::size_t named = 0;
  bool hasNumbers = false;
  for (const InductiveLoop* source : repeatingLoops(obligation.source)) {
    const auto twin = llvm::find_if(
        targets, [&](const InductiveLoop* target) { return target->name == source->name; });
    pairs.push_back({source, twin == targets.end() ? nullptr : *twin});
    named += twin == targets.end() ? 0 : 1;
    hasNumbers |= llvm::isDigit(source->name.at(1));
  }
  if (named == targets.size() && (!hasNumbers || pairs.size() != targets.size()))
    return pairs;
  if (pairs.size() != targets.size())
    throw NotModelled("induction over loops that differ in number");
  for (auto [pair, target] : llvm::zip_equal(pairs, targets))
    pair.target = target;
  return pairs;
}

bool agree(const Trace& source, const Trace& target, bool isSigned) {
  return std::ranges::equal(source, target, [&](const llvm::APInt& from, const llvm::APInt& to) {
    const unsigned width = to.getBitWidth();
    return to == (isSigned ? from.sextOrTrunc(width) : from.zextOrTrunc(width));
  });
}

/// How well a pair fits; 0 if not at all. Values say more than names.
unsigned likeness(const LanePair& pair, const Simulation& simulation) {
  const CarriedLane& source = *pair.source;
  const CarriedLane& target = *pair.target;
  // Memory keeps a float as an integer.
  const bool sameType = source.type.width() == target.type.width() &&
                        source.type.isPointer() == target.type.isPointer();
  const auto isInteger = [](const CarriedLane& lane) {
    return lane.type.kind() == Type::Kind::Integer;
  };
  if (!sameType && !(isInteger(source) && isInteger(target)))
    return 0;
  const auto agreeOn = [&](Sample sample) {
    return agree(simulation.traceOf(source, sample), simulation.traceOf(target, sample),
                 pair.isSigned);
  };
  const unsigned values = (agreeOn(Sample::Small) ? 4 : 0) + (agreeOn(Sample::Wide) ? 4 : 0);
  const unsigned named = source.name == target.name ? 2 : 0;
  const unsigned hints =
      (source.initial == target.initial ? 1 : 0) + (agreeOn(Sample::Blended) ? 2 : 0);
  return sameType && values + named != 0 ? values + named + hints + 1 : values;
}

/// What is left over on both sides goes together if it looks like the same list.
void pairByPosition(LoopPair& loops, const Liveness& liveness) {
  const auto unpaired = [&](const InductiveLoop& loop, const CarriedLane* LanePair::* side) {
    std::vector<const CarriedLane*> lanes;
    for (const CarriedLane& lane : loop.lanes)
      if (liveness.isLive(lane) && std::ranges::find(loops.lanes, &lane, side) == loops.lanes.end())
        lanes.push_back(&lane);
    return lanes;
  };
  const auto sources = unpaired(*loops.source, &LanePair::source);
  const auto targets = unpaired(*loops.target, &LanePair::target);
  if (std::ranges::equal(sources, targets, {}, &CarriedLane::type, &CarriedLane::type))
    for (auto [source, target] : llvm::zip_equal(sources, targets))
      loops.lanes.push_back({source, target});
}

void pairLanes(LoopPair& loops, const Simulation& simulation, const Liveness& liveness) {
  const auto isLive = [&](const CarriedLane& lane) { return liveness.isLive(lane); };
  for (const CarriedLane& target : llvm::make_filter_range(loops.target->lanes, isLive)) {
    LanePair best{};
    unsigned bestLikeness = 0;
    for (const CarriedLane& source : llvm::make_filter_range(loops.source->lanes, isLive))
      for (bool isSigned : {true, false})
        if (const unsigned fit = likeness({&source, &target, isSigned}, simulation);
            fit > bestLikeness) {
          best = {&source, &target, isSigned};
          bestLikeness = fit;
        }
    if (bestLikeness != 0)
      loops.lanes.push_back(best);
  }
  pairByPosition(loops, liveness);
}

} // namespace

void pairLoops(const Obligation& obligation, InductionPlan& plan) {
  const Simulation simulation(obligation);
  const Liveness liveness(obligation);
  auto& [sources, targets] = plan.loops;
  for (LoopPair& loops : pairHeaders(obligation)) {
    if (loops.target == nullptr)
      continue;
    InductionPlan::Loop& source = sources[loops.source->name];
    InductionPlan::Loop& target = targets[loops.target->name];
    source.partner = loops.target->name;
    target.partner = loops.source->name;
    pairLanes(loops, simulation, liveness);
    for (const LanePair& lanes : loops.lanes) {
      source.lanes[lanes.source->name].partner = lanes.target->name;
      InductionPlan::Lane& lane = target.lanes[lanes.target->name];
      lane.partner = lanes.source->name;
      lane.isSigned = lanes.isSigned;
    }
  }
  plan.isPaired = true;
}

} // namespace assay
