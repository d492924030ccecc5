#include "encoders/llvm/encode_pair.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/complex_values.h"
#include "encoders/llvm/control_flow.h"
#include "encoders/llvm/signature.h"
#include "encoders/llvm/vscale.h"

namespace assay {
namespace {

Behaviour run(Frame& frame, llvm::ArrayRef<Input> inputs) {
  receiveArguments(frame, inputs);
  Value result = encodeBody(frame);
  checkDefinition(frame.function());
  return std::move(frame.execution()).finish(std::move(result));
}

} // namespace

Obligation encodeLlvmPair(Graph& graph, const llvm::Function& source, const llvm::Function& target,
                          EncodingOptions options) {
  checkInterchangeable(source, target);
  VscaleRange vscales = legalVscales(source, target);
  options.vscale = std::max(options.vscale, vscales.min);
  Execution sourceExecution(graph, Side::Source);
  Execution targetExecution(graph, Side::Target);
  Frame sourceFrame(sourceExecution, source, options);
  Frame targetFrame(targetExecution, target, options);
  std::vector<Input> inputs = makeArguments(sourceFrame);
  Behaviour before = run(sourceFrame, inputs);
  Behaviour after = run(targetFrame, inputs);
  Obligation obligation =
      compareResults(graph, std::move(inputs), std::move(before), std::move(after));
  obligation.takesShortcuts |=
      options.shortcuts && llvm::any_of(obligation.target.approximations, [](const auto& inexact) {
        return inexact.kind == Approximation::Kind::More;
      });
  markComplexValues(obligation, sourceFrame, targetFrame);
  if (obligation.dependsOnVscale())
    vscales.decisive = decisiveVscale(source, target);
  obligation.vscales = vscales;
  return obligation;
}

} // namespace assay
