#include "encoders/mlir/scope.h"

#include "encoders/mlir/dispatch.h"
#include "encoders/mlir/llvm/aggregates.h"
#include "encoders/semantics/bound.h"
#include "encoders/semantics/limits.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/reads.h"
#include "encoders/semantics/tensor/moves.h"
#include "encoders/term/require.h"

#include <fmt/format.h>
#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringMap.h>

namespace assay {
namespace {

constexpr unsigned certainTripLimit = 1024;
/// Up to this many elements, a counterexample shows all that an insertion gives.
constexpr std::uint64_t shownWhole = 16;

/// It is UB unless a value has the sizes of its type. For a vector, MLIR's verifier does not always
/// check which of them are scalable.
Tensor conform(Context& context, mlir::Value value, const Tensor& tensor) {
  const auto type = mlir::dyn_cast<mlir::ShapedType>(value.getType());
  if (!type || !type.hasRank())
    return tensor;
  require(!mlir::isa<mlir::VectorType>(type) || type.getRank() == tensor.rank(),
          "a vector has the rank of its type");
  TensorRun& run = context.run();
  Shape shape = context.shapeOf(type);
  Term differs = run.graph().boolean(shape.size() != tensor.rank());
  for (auto [axis, size] : llvm::enumerate(shape)) {
    const Term actual = axis < tensor.rank() ? tensor.shape()[axis] : indexConstant(run.graph(), 0);
    size = size ? size : actual;
    differs |= differ(size, actual);
  }
  if (!differs.isZero())
    run.execution().undefinedIf(differs,
                                fmt::format("{} does not have the shape of {}",
                                            context.nameOf(value), context.spellingOf(type)));
  if (shape.size() != tensor.rank())
    return splat(run, std::move(shape), poisonValue(run.graph(), tensor.element()));
  for (auto [stated, actual] : llvm::zip_equal(shape, tensor.shape()))
    run.learnEqualSizes(actual, stated);
  return tensor.withShape(std::move(shape));
}

/// Tensors look for choices in their terms, so only an integer without any gets a stand-in.
Tensor withStandIn(Context& context, mlir::Value value, const Tensor& tensor) {
  if (!context.run().options().standIns || !value.getType().isInteger())
    return tensor;
  const Value scalar = tensor.scalar();
  if (mentions(scalar.lanes, Role::SourceChoice | Role::TargetChoice))
    return tensor;
  return context.run().execution().withStandIns(context.nameOf(value), scalar);
}

} // namespace

Tensors Scope::operator[](mlir::ValueRange range) const {
  Tensors tensors;
  for (mlir::Value value : range)
    tensors.push_back((*this)[value]);
  return tensors;
}

void Scope::bind(mlir::Value value, Tensor tensor) {
  tensor = conform(*context, value, tensor);
  if (hasNoBits(value.getType()))
    tensor = mapElements(context->run(), tensor.element(), Shape(tensor.shape()), tensor,
                         [](llvm::ArrayRef<Value> in) {
                           Value cleared = in[0];
                           for (Lane& lane : cleared.lanes)
                             lane.bits = zeroLike(lane.bits);
                           return cleared;
                         });
  if (!context->run().isInsideElement()) {
    tensor = withStandIn(*context, value, tensor);
    // Computing vectors as they come keeps long chains of them from recursing.
    if (mlir::isa<mlir::VectorType>(value.getType()) && isSmall(tensor.shape()) &&
        (!tensor.isPatched() || staticCount(tensor.shape()) <= shownWhole))
      for (const Index& index : allIndices(tensor.shape()))
        tensor.take(index);
    if (mlir::isa<mlir::OpResult>(value))
      context->run().execution().name(context->nameOf(value),
                                      tensor.listing(context->spellingOf(value.getType())));
  }
  values.insert_or_assign(value.getAsOpaquePointer(), std::move(tensor));
}

Scope Scope::capture(mlir::Region& region) const {
  Scope captured{.context = context, .loopIndex = loopIndex};
  region.walk([&](mlir::Operation* operation) {
    for (mlir::Value operand : operation->getOperands())
      if (!region.isAncestor(operand.getParentRegion()))
        if (const auto found = values.find(operand.getAsOpaquePointer()); found != values.end())
          captured.values.insert(*found);
  });
  return captured;
}

void Scope::run(mlir::Block& block, llvm::ArrayRef<Tensor> arguments) {
  const llvm::scope_exit leave([&] { --context->nesting; });
  if (++context->nesting > limits::regionDepth)
    throw NotModelled(
        fmt::format("calls or regions nested more than {} deep", limits::regionDepth));
  for (auto [argument, tensor] : llvm::zip_equal(block.getArguments(), arguments))
    bind(argument, tensor);
  for (mlir::Operation& operation : llvm::drop_end(block)) {
    if (isLeftToNextInsertion(*context, operation))
      continue;
    const Encode encode = findEncoder(operation);
    if (encode == nullptr)
      throw NotModelled(fmt::format("operation `{}`", operation.getName().getStringRef().str()));
    for (mlir::Type type : operation.getResultTypes())
      context->elementOf(type);
    Site site(*this, operation);
    if (operation.getName().getDialectNamespace() != "arith" &&
        (llvm::any_of(operation.getOperandTypes(), hasNoBits) ||
         llvm::any_of(operation.getResultTypes(), hasNoBits)))
      site.refuse("on `i0`");
    Tensors results = encode(site);
    site.requireAttributesRead();
    if (results.empty())
      results = site.poisonResults();
    require(results.size() == operation.getNumResults(), "an operation gives each of its results");
    for (auto [result, tensor] : llvm::zip_equal(operation.getResults(), results))
      bind(result, std::move(tensor));
  }
}

Tensors merge(TensorRun& run, Term condition, const Tensors& ifTrue, const Tensors& ifFalse) {
  if (ifTrue.empty() || ifFalse.empty())
    return ifTrue.empty() ? ifFalse : ifTrue;
  Tensors merged;
  for (auto [first, second] : llvm::zip_equal(ifTrue, ifFalse)) {
    if (first.rank() != second.rank())
      throw NotModelled("a tensor whose rank depends on a condition");
    merged.push_back(ite(run, condition, first, second));
  }
  return merged;
}

bool TripCounter::allowsAnother(bool isCertain) {
  run_.spend(1);
  if (isCertain && certain_++ < certainTripLimit)
    return true;
  const unsigned bound = boundOf(run_.options(), run_.execution().side());
  if (uncertain_++ < bound)
    return true;
  run_.cutOff({run_.graph().boolean(true), fmt::format("up to {} trips of each loop", bound)});
  return false;
}

} // namespace assay
