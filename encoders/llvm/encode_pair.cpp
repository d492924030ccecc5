#include "encoders/llvm/encode_pair.h"

#include "encoders/llvm/aliasing/compare_labels.h"
#include "encoders/llvm/attributes.h"
#include "encoders/llvm/changes/unseen_changes.h"
#include "encoders/llvm/complex_values.h"
#include "encoders/llvm/control_flow.h"
#include "encoders/llvm/in_range.h"
#include "encoders/llvm/initializes.h"
#include "encoders/llvm/intrinsics.h"
#include "encoders/llvm/signature.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/llvm/vscale.h"
#include "encoders/semantics/memory/layout.h"

#include <llvm/IR/Function.h>

namespace assay {
namespace {

/// All that the encoding of one side needs.
struct Run {
  Run(World& world, const CallSites& sites, const llvm::Function& function,
      const llvm::Function& other, std::vector<Placement> placements, const Run* source)
      : execution(world.graph(), source != nullptr ? Side::Target : Side::Source),
        frame(execution, function, world.options()),
        activation(world, execution, frame.byteOrder(), std::move(placements),
                   source != nullptr ? &source->activation : nullptr),

        surroundings(frame, activation, sites, other) {}

  Value encode(llvm::ArrayRef<Input> inputs) {
    receiveArguments(frame, inputs);
    Value result = encodeBody(frame);
    checkDefinition(frame.function());
    if (surroundings.isSource()) {
      noteRanges(frame);
    } else {
      checkStrictness(frame);
      checkNewRanges(frame);
    }
    activation.end(result);
    if (!surroundings.isSource())
      checkUnseenChanges(frame);
    surroundings.checkGlobals();
    labelled.emplace(frame);
    return result;
  }

  Execution execution;
  Frame frame;
  Activation activation;
  Surroundings surroundings;
  std::optional<LabelledAccesses> labelled;
};

} // namespace

Obligation encodeLlvmPair(Graph& graph, const llvm::Function& source, const llvm::Function& target,
                          EncodingOptions options) {
  checkInterchangeable(source, target);
  VscaleRange vscales = legalVscales(source, target);
  options.vscale = std::max(options.vscale, vscales.min);
  const CallSites sites(source, target);
  World world(graph, options);
  // Which local blocks stand for each other shows only in a first encoding.
  for (std::optional<BlockPairing> pairing;;) {
    const BlockPairing known = pairing.value_or(BlockPairing());
    Run before(world, sites, source, target, known.source, nullptr);
    Run after(world, sites, target, source, known.target, &before);
    std::vector<Input> inputs = makeArguments(before.frame);
    Value expected = before.encode(inputs);
    Value actual = after.encode(inputs);
    if (!pairing) {
      pairing = pairLocals(before.activation.memory().blocks(), after.activation.memory().blocks());
      if (pairing)
        continue;
    }
    if (known.isAmbiguous)
      before.frame.execution().approximate(Approximation::Kind::Fewer,
                                           "it is not clear which local blocks correspond");
    compareLabels(*before.labelled, *after.labelled);
    compareInitialised(before.frame, after.frame, inputs);
    Obligation obligation =
        compareActivations(std::move(inputs), before.activation, std::move(expected),
                           after.activation, std::move(actual));
    obligation.takesShortcuts |=
        options.shortcuts &&
        llvm::any_of(obligation.target.approximations,
                     [](const auto& inexact) { return inexact.kind == Approximation::Kind::More; });
    obligation.takesShortcuts |=
        before.surroundings.tookShortcut() || after.surroundings.tookShortcut();
    markComplexValues(obligation, before.frame, after.frame);
    if (obligation.dependsOnVscale())
      vscales.decisive = decisiveVscale(source, target);
    obligation.vscales = vscales;
    return obligation;
  }
}

} // namespace assay
