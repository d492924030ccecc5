#include "encoders/semantics/obligation.h"

#include "encoders/semantics/assumptions.h"
#include "encoders/term/build.h"
#include "encoders/term/require.h"

namespace assay {
namespace {

using Kind = Approximation::Kind;

std::optional<std::string> findApproximation(const Behaviour& behaviour, Kind kind) {
  for (const Approximation& approximation : behaviour.approximations)
    if (approximation.kind == kind)
      return approximation.what;
  return std::nullopt;
}

} // namespace

std::optional<std::string> Obligation::obstacleToProof() const {
  if (auto obstacle = findApproximation(source, Kind::More))
    return obstacle;
  return findApproximation(target, Kind::Fewer);
}

std::optional<std::string> Obligation::obstacleToRefutation() const {
  if (isProvisional)
    return "memory and calls are not yet described exactly";
  for (auto [behaviour, kind] : {std::pair{&source, Kind::Fewer},
                                 {&target, Kind::More},
                                 {&source, Kind::Opaque},
                                 {&target, Kind::Opaque}})
    if (auto obstacle = findApproximation(*behaviour, kind))
      return obstacle;
  return std::nullopt;
}

Obligation compareResults(Graph& graph, std::vector<Input> inputs, Behaviour source,
                          Behaviour target) {
  const Type& type = source.result.type;
  require(type == target.result.type, "both results have one type");
  std::vector<Observation> observations;
  for (std::uint64_t lane = 0; lane < type.laneCount(); ++lane) {
    const std::string place = type.describeLane(lane);
    observations.push_back({place.empty() ? "the result" : place + " of the result",
                            type.laneType(lane), graph.boolean(true), source.result.lanes[lane],
                            target.result.lanes[lane]});
  }
  const Term precondition = allOf(graph, target.assumed);
  std::vector<std::string> assumptions = source.assumptions;
  addAssumptions(assumptions, target.assumptions);
  return {std::move(inputs),       precondition,          std::move(source), std::move(target),
          std::move(observations), std::move(assumptions)};
}

} // namespace assay
