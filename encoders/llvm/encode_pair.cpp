#include "encoders/llvm/encode_pair.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/complex_values.h"
#include "encoders/llvm/control_flow.h"
#include "encoders/llvm/signature.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/llvm/vscale.h"
#include "encoders/semantics/loops/inductive_loop.h"
#include "encoders/semantics/memory/layout.h"
#include "encoders/semantics/not_modelled.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>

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
    activation.end(result);
    surroundings.checkGlobals();
    return result;
  }

  Execution execution;
  Frame frame;
  Activation activation;
  Surroundings surroundings;
};

bool isUndefConstant(const llvm::Value* value) {
  const auto* constant = llvm::dyn_cast<llvm::Constant>(value);
  return constant != nullptr && !llvm::isa<llvm::PoisonValue>(constant) &&
         (llvm::isa<llvm::UndefValue>(constant) || constant->containsUndefElement());
}

/// Induction takes memory to hold no undef, which a function that spells one out may well break.
void checkUndefInLoops(const Behaviour& behaviour, const llvm::Function& function) {
  if (llvm::none_of(behaviour.loops, [](const auto& loop) { return loop->mayHideUndef; }))
    return;
  for (const llvm::Instruction& instruction : llvm::instructions(function))
    if (llvm::any_of(instruction.operand_values(), isUndefConstant))
      throw NotModelled("induction over a loop that may find `undef` in memory");
}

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
    Obligation obligation =
        compareActivations(std::move(inputs), before.activation, std::move(expected),
                           after.activation, std::move(actual));
    obligation.takesShortcuts |=
        options.shortcuts &&
        llvm::any_of(obligation.target.approximations,
                     [](const auto& inexact) { return inexact.kind == Approximation::Kind::More; });
    checkUndefInLoops(obligation.target, target);
    markComplexValues(obligation, before.frame, after.frame);
    if (obligation.dependsOnVscale())
      vscales.decisive = decisiveVscale(source, target);
    obligation.vscales = vscales;
    return obligation;
  }
}

} // namespace assay
