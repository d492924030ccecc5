#include "verifier/refine/counterexample/describe.h"

#include "verifier/refine/counterexample/format.h"
#include "verifier/refine/counterexample/pointers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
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
  /// The inputs come first, so that every viewer of a run gives their blocks the same names.
  Viewer(const Obligation& obligation, const Model& run)
      : evaluate_(run), withInputs_(run, Role::Input), settle_(run, allButReads),
        pointers_(obligation, run) {
    for (const Input& given : obligation.inputs)
      if (!given.listing && !given.lanes.empty() && given.type.laneType(0).isPointer())
        input(given, obligation.source);
  }

  PointerNames& pointers() { return pointers_; }
  std::string placeOf(const Observation& seen) { return pointers_.format(evaluate_(seen.place)); }

  bool holds(Term condition) { return evaluate_.holds(condition); }

  bool dependsOnChoice(Lane lane) {
    return !withInputs_(lane.bits).isConstant() || !withInputs_(lane.poison).isConstant();
  }

  /// The one value that the lane has in this run.
  std::string plain(const Type& type, Lane lane) {
    if (holds(lane.poison))
      return "poison";
    const llvm::APInt bits = evaluate_(lane.bits);
    return type.isPointer() ? pointers_.format(bits) : formatScalar(type, bits);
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
    bool returns = true;
    for (const NamedCall& made : behaviour.calls)
      if (behaviour.undefined.begin() + made.undefinedBefore <= undefined && holds(made.reached)) {
        shown.calls.push_back(call(made));
        returns = !holds(made.diverges);
      }
    if (isUndefined)
      shown.undefinedBehaviour = undefined->what;
    else if (returns && !behaviour.result.lanes.empty() &&
             llvm::none_of(behaviour.cutOffs, [&](const CutOff& cut) { return holds(cut.when); }))
      shown.values.push_back(value("result", behaviour.result, behaviour));
    return shown;
  }

private:
  std::string call(const NamedCall& made) {
    std::vector<std::string> arguments;
    arguments.reserve(made.arguments.size());
    for (const Value& argument : made.arguments)
      arguments.push_back(value({}, argument, {}).value);
    const char* end = holds(made.diverges) ? ", which never returns" : "";
    return fmt::format("{}({}){}", made.callee, fmt::join(arguments, ", "),
                       holds(made.unwinds) ? ", which unwinds" : end);
  }

  static constexpr Role allButReads = Role::Input | Role::SourceFixed | Role::TargetFixed;

  Evaluator evaluate_;
  Specializer withInputs_;
  Specializer settle_;
  PointerNames pointers_;
};

void markDifferences(ShownRun& run, const ShownRun& other) {
  llvm::StringMap<const ShownValue*> byName;
  for (const ShownValue& value : other.values)
    byName[value.name] = &value;
  for (ShownValue& value : run.values)
    if (const ShownValue* twin = byName.lookup(value.name))
      value.differs = twin->type == value.type && twin->value != value.value;
}

std::string subjectOf(const Observation& seen, Viewer& viewer) {
  if (!seen.place)
    return seen.what;
  const bool isByte = seen.type.isPointer() && seen.type.width() == Type::provenanceWidth + 8;
  return fmt::format("{}, the {} at {}", seen.what, isByte ? "byte" : seen.type.toString(),
                     viewer.placeOf(seen));
}

std::string describeObservation(const Observation& seen, Viewer& viewer) {
  if (!seen.type.isScalar())
    return seen.what;
  const std::string subject = subjectOf(seen, viewer);
  const std::string source = viewer.plain(seen.type, seen.source);
  const std::string target = viewer.plain(seen.type, seen.target);
  const bool sourceChooses = viewer.dependsOnChoice(seen.source);
  if (viewer.holds(seen.target.poison))
    return fmt::format("{} is poison in the target, but {} in the source", subject,
                       sourceChooses ? "never" : source);
  if (sourceChooses)
    return fmt::format("{} can be {} in the target, but not in the source", subject, target);
  return fmt::format("{} is {} in the source, but {} {} in the target", subject, source,
                     viewer.dependsOnChoice(seen.target) ? "can be" : "is", target);
}

/// Each run has a match in the source, but no one set of fixed choices matches them all.
std::optional<std::string> describeUnsteady(const Obligation& obligation, const Claims& claims,
                                            const Runs& runs) {
  Viewer first(obligation, runs.front());
  for (const Model& run : llvm::drop_begin(runs)) {
    Viewer other(obligation, run);
    for (const Claim* claim : claims)
      if (const Observation* seen = claim->observation; seen && seen->type.isScalar())
        if (first.plain(seen->type, seen->target) != other.plain(seen->type, seen->target))
          return fmt::format("{} is more undefined in the target: it can read as {} and then as {}",
                             subjectOf(*seen, first), first.plain(seen->type, seen->target),
                             other.plain(seen->type, seen->target));
  }
  return std::nullopt;
}

std::vector<std::string> describeMemory(const Obligation& obligation, Viewer& viewer) {
  constexpr std::size_t mostLines = 16;
  std::vector<std::string> lines;
  for (const Claim& claim : claimsOf(obligation))
    if (claim.observation && claim.observation->place && lines.size() < mostLines &&
        !viewer.holds(claim.holds))
      if (std::string line = describeObservation(*claim.observation, viewer);
          !llvm::is_contained(lines, line))
        lines.push_back(std::move(line));
  return lines;
}

} // namespace

std::string describeDifference(const Obligation& obligation, const Claims& claims,
                               const Runs& runs) {
  if (auto unsteady = describeUnsteady(obligation, claims, runs))
    return *unsteady;
  Viewer viewer(obligation, runs.front());
  const auto failing =
      llvm::find_if(claims, [&](const Claim* claim) { return !viewer.holds(claim->holds); });
  const Claim& claim = failing == claims.end() ? *claims.front() : **failing;
  if (claim.undefined != nullptr)
    return "the target has UB where the source has none: " + claim.undefined->what;
  std::string difference = describeObservation(*claim.observation, viewer);
  if (claims.size() > 1 && viewer.dependsOnChoice(claim.observation->source))
    return difference + " while the rest agrees";
  return difference;
}

Counterexample describeRuns(const Obligation& obligation, const Runs& runs) {
  Viewer viewer(obligation, runs.front());
  Counterexample shown{{}, viewer.run(obligation.source), viewer.run(obligation.target)};
  for (const Input& input : obligation.inputs)
    shown.inputs.push_back(viewer.input(input, obligation.source));
  if (shown.target.undefinedBehaviour.empty())
    shown.memory = describeMemory(obligation, viewer);
  shown.blocks = viewer.pointers().blocks();
  markDifferences(shown.source, shown.target);
  markDifferences(shown.target, shown.source);
  return shown;
}

} // namespace assay
