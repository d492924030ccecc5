#include "verifier/input/passes/transform.h"

#include "verifier/input/errors.h"
#include "verifier/input/passes/external_optimiser.h"
#include "verifier/input/passes/pipeline_prefixes.h"

namespace assay {

std::unique_ptr<Program> transform(const Program& program, const Source& source,
                                   const Transformation& transformation) {
  return transformation.command.empty() ? program.transformed(transformation, {})
                                        : runExternalOptimiser(program, source, transformation);
}

std::vector<PassOutput> tracePasses(const Program& program, const Source& source,
                                    const Transformation& transformation, size_t function) {
  if (transformation.command.empty())
    if (auto outputs = program.watchPasses(transformation, function))
      return std::move(*outputs);
  std::vector<PassOutput> outputs;
  Transformation shorter = transformation;
  for (PipelinePrefix& prefix : prefixesOf(transformation.pipeline)) {
    shorter.pipeline = std::move(prefix.pipeline);
    try {
      outputs.push_back({std::move(prefix.lastPass), transform(program, source, shorter)});
    } catch (const InvalidOutput&) {
      break;
    }
  }
  return outputs;
}

} // namespace assay
