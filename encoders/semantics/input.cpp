#include "encoders/semantics/input.h"

#include "encoders/term/graph.h"

namespace assay {

Input makeInput(Graph& graph, std::string name, Type type, const EncodingOptions& options) {
  Input input{std::move(name), std::move(type), {}};
  for (std::uint64_t lane = 0; lane < input.type.laneCount(); ++lane) {
    const std::string stem =
        input.type.isScalar() ? input.name : input.name + "." + std::to_string(lane);
    const auto flag = [&](bool allowed, const char* suffix) {
      return allowed ? graph.variable(stem + suffix, 1) : graph.boolean(false);
    };
    input.lanes.push_back({graph.variable(stem, input.type.laneType(lane).width()),
                           flag(options.poisonInputs, ".poison"),
                           flag(options.undefInputs, ".undef")});
  }
  return input;
}

} // namespace assay
