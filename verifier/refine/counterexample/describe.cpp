#include "verifier/refine/counterexample/describe.h"

#include "verifier/refine/counterexample/format.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringMap.h>

namespace assay {
namespace {

/// `side` says whether the value is complex. Within a loop a name is followed by its trip.
ShownValue show(std::string name, const Type& type, llvm::ArrayRef<std::string> lanes,
                const Behaviour& side) {
  const bool isComplex =
      llvm::is_contained(side.complexNames, llvm::StringRef(name).split(" (trip ").first);
  return {std::move(name), type.toString(), formatLanes(type, lanes), false,
          isComplex ? formatComplex(lanes) : ""};
}

/// Shows lanes as they are in one run. The source's choices are all zero in it.
class Viewer {
public:
  explicit Viewer(const Model& run)
      : evaluate_(run), withInputs_(run, Role::Input), settle_(run, allButReads) {}

  bool holds(Term condition) { return evaluate_.holds(condition); }

  bool dependsOnChoice(Lane lane) {
    return !withInputs_(lane.bits).isConstant() || !withInputs_(lane.poison).isConstant();
  }

  /// The one value that the lane has in this run.
  std::string plain(const Type& type, Lane lane) {
    return holds(lane.poison) ? "poison" : formatScalar(type, evaluate_(lane.bits));
  }

  std::string lane(const Type& type, Lane lane) {
    if (holds(lane.poison) || !settle_(lane.bits).mentions(Role::Read))
      return plain(type, lane);
    return settle_(lane.bits).is(Op::Variable) ? "undef" : plain(type, lane) + " (from undef)";
  }

  ShownValue value(std::string name, const Value& value, const Behaviour& side) {
    std::vector<std::string> lanes;
    for (auto [index, part] : llvm::enumerate(value.lanes))
      lanes.push_back(lane(value.type.laneType(index), part));
    return show(std::move(name), value.type, lanes, side);
  }

  ShownValue listing(std::string name, const Listing& listing) {
    const auto numbers = [&](llvm::ArrayRef<Term> terms) {
      std::vector<std::uint64_t> values;
      for (Term term : terms)
        values.push_back(evaluate_(term).getZExtValue());
      return values;
    };
    ShownElements elements;
    for (const Listing::Element& element : *listing.elements)
      elements.try_emplace(numbers(element.index), value({}, element.value, {}).value);
    return {std::move(name), listing.type, formatElements(numbers(listing.shape), elements), false};
  }

  ShownValue input(const Input& input, const Behaviour& source) {
    if (input.listing)
      return listing(input.name, *input.listing);
    std::vector<std::string> lanes;
    for (auto [index, part] : llvm::enumerate(input.lanes))
      lanes.push_back(holds(part.undef) && !holds(part.poison)
                          ? "undef"
                          : plain(input.type.laneType(index), {part.bits, part.poison}));
    return show(input.name, input.type, lanes, source);
  }

  ShownRun run(const Behaviour& behaviour) {
    const auto undefined = llvm::find_if(
        behaviour.undefined, [&](const UndefinedBehaviour& cause) { return holds(cause.when); });
    const bool isUndefined = undefined != behaviour.undefined.end();
    ShownRun shown;
    for (const NamedValue& named :
         llvm::ArrayRef(behaviour.values).take_front(isUndefined ? undefined->valuesBefore : ~0U))
      if (holds(named.reached))
        shown.values.push_back(named.listing ? listing(named.name, *named.listing)
                                             : value(named.name, named.value, behaviour));
    for (const Waypoint& point : behaviour.waypoints)
      if (behaviour.undefined.begin() + point.undefinedBefore <= undefined && holds(point.reached))
        shown.path.push_back(point.name);
    if (isUndefined)
      shown.undefinedBehaviour = undefined->what;
    else if (!behaviour.result.lanes.empty() &&
             llvm::none_of(behaviour.cutOffs, [&](const CutOff& cut) { return holds(cut.when); }))
      shown.values.push_back(value("result", behaviour.result, behaviour));
    return shown;
  }

private:
  static constexpr Role allButReads = Role::Input | Role::SourceFixed | Role::TargetFixed;

  Evaluator evaluate_;
  Specializer withInputs_;
  Specializer settle_;
};

void markDifferences(ShownRun& run, const ShownRun& other) {
  llvm::StringMap<const ShownValue*> byName;
  for (const ShownValue& value : other.values)
    byName[value.name] = &value;
  for (ShownValue& value : run.values)
    if (const ShownValue* twin = byName.lookup(value.name))
      value.differs = twin->type == value.type && twin->value != value.value;
}

std::string describeObservation(const Observation& seen, Viewer& viewer) {
  const std::string source = viewer.plain(seen.type, seen.source);
  const std::string target = viewer.plain(seen.type, seen.target);
  const bool sourceChooses = viewer.dependsOnChoice(seen.source);
  if (viewer.holds(seen.target.poison))
    return fmt::format("{} is poison in the target, but {} in the source", seen.what,
                       sourceChooses ? "never" : source);
  if (sourceChooses)
    return fmt::format("{} can be {} in the target, but not in the source", seen.what, target);
  return fmt::format("{} is {} in the source, but {} {} in the target", seen.what, source,
                     viewer.dependsOnChoice(seen.target) ? "can be" : "is", target);
}

/// Each run has a match in the source, but no one set of fixed choices matches them all.
std::optional<std::string> describeUnsteady(const Claims& claims, const Runs& runs) {
  Viewer first(runs.front());
  for (const Model& run : llvm::drop_begin(runs)) {
    Viewer other(run);
    for (const Claim* claim : claims)
      if (const Observation* seen = claim->observation)
        if (first.plain(seen->type, seen->target) != other.plain(seen->type, seen->target))
          return fmt::format("{} is more undefined in the target: it can read as {} and then as {}",
                             seen->what, first.plain(seen->type, seen->target),
                             other.plain(seen->type, seen->target));
  }
  return std::nullopt;
}

} // namespace

std::string describeDifference(const Claims& claims, const Runs& runs) {
  if (auto unsteady = describeUnsteady(claims, runs))
    return *unsteady;
  Viewer viewer(runs.front());
  const auto failing =
      llvm::find_if(claims, [&](const Claim* claim) { return !viewer.holds(claim->holds); });
  const Claim& claim = failing == claims.end() ? *claims.front() : **failing;
  if (claim.undefined != nullptr)
    return "the target has UB where the source has none: " + claim.undefined->what;
  const std::string difference = describeObservation(*claim.observation, viewer);
  if (claims.size() > 1 && viewer.dependsOnChoice(claim.observation->source))
    return difference + " while the rest agrees";
  return difference;
}

Counterexample describeRuns(const Obligation& obligation, const Runs& runs) {
  Viewer viewer(runs.front());
  Counterexample shown{{}, viewer.run(obligation.source), viewer.run(obligation.target)};
  for (const Input& input : obligation.inputs)
    shown.inputs.push_back(viewer.input(input, obligation.source));
  markDifferences(shown.source, shown.target);
  markDifferences(shown.target, shown.source);
  return shown;
}

} // namespace assay
