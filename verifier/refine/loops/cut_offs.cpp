/// A source that is cut off may yet have UB, so it excuses the target as UB does. A target that is
/// cut off owes no observation, but its UB so far counts. A side that is known to run forever is
/// not in doubt: the other must run forever too.

#include "verifier/refine/loops/cut_offs.h"

#include "encoders/term/build.h"
#include "verifier/refine/claim.h"
#include "verifier/refine/model_finder.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/STLExtras.h>

namespace assay {
namespace {

/// Showing that a cut-off cannot be reached leaves time to show that some execution ends.
constexpr double beyondShare = 0.7;

Term anyCutOff(Graph& graph, const Behaviour& behaviour, Term CutOff::* condition) {
  Term any = graph.boolean(false);
  for (const CutOff& cut : behaviour.cutOffs)
    any |= cut.*condition;
  return any;
}

std::string boundsOf(const Behaviour& behaviour) {
  std::vector<std::string_view> bounds;
  for (const CutOff& cut : behaviour.cutOffs)
    if (!llvm::is_contained(bounds, cut.bound))
      bounds.emplace_back(cut.bound);
  return fmt::to_string(fmt::join(bounds, " and "));
}

} // namespace

void restrictToBounds(Obligation& obligation) {
  Graph& graph = obligation.precondition.graph();
  Behaviour& source = obligation.source;
  const Term sourceCut = anyCutOff(graph, source, &CutOff::when);
  const Term targetCut = anyCutOff(graph, obligation.target, &CutOff::when);
  const Term sourceForever = anyCutOff(graph, source, &CutOff::forever);
  const Term targetForever = anyCutOff(graph, obligation.target, &CutOff::forever);

  source.undefined.push_back({sourceCut & ~sourceForever, "it is cut off", source.values.size()});
  for (Observation& seen : obligation.observations)
    seen.when &= ~sourceForever & ~targetCut;
  obligation.observations.push_back({"running forever", Type::integer(1),
                                     ~targetCut | targetForever, definedLane(sourceForever),
                                     definedLane(targetForever)});
}

void requireEnding(Obligation& obligation) {
  Graph& graph = obligation.precondition.graph();
  const Lane never = definedLane(graph.boolean(false));
  const auto isCut = [&](const Behaviour& side) {
    return definedLane(anyCutOff(graph, side, &CutOff::when));
  };
  for (auto [source, target] :
       {std::pair{isCut(obligation.source), never}, {never, isCut(obligation.target)}})
    obligation.observations.push_back(
        {"being cut off", Type::integer(1), graph.boolean(true), source, target});
}

Coverage coverageOf(const Obligation& obligation, bool someEnd, Techniques techniques,
                    Deadline deadline) {
  Graph& graph = obligation.precondition.graph();
  // Every choice counts, the source's too: a proof within the bounds may have picked any of them.
  const Term defined = ~excuseOf(obligation);
  const Term cut = anyCutOff(graph, obligation.source, &CutOff::when) |
                   anyCutOff(graph, obligation.target, &CutOff::when);
  Simplifier simplify(techniques.simplify);
  ModelFinder finder(simplify, techniques.finder);
  if (finder.find(defined & cut, deadline.share(beyondShare)).satisfiable == Satisfiable::No)
    return Coverage::All;
  return someEnd || finder.find(defined & ~cut, deadline).satisfiable == Satisfiable::Yes
             ? Coverage::Some
             : Coverage::None;
}

bool hasCountedLoop(const Obligation& obligation) {
  return std::ranges::any_of(obligation.source.cutOffs, &CutOff::isCounted) ||
         std::ranges::any_of(obligation.target.cutOffs, &CutOff::isCounted);
}

std::string describeBounds(const Obligation& obligation) {
  const std::string source = boundsOf(obligation.source);
  const std::string target = boundsOf(obligation.target);
  if (source.empty() || target.empty() || source == target)
    return source.empty() ? target : source;
  return fmt::format("{} in the source, and {} in the target", source, target);
}

} // namespace assay
