#include "encoders/mlir/encode_pair.h"

#include "encoders/llvm/encode_pair.h"
#include "encoders/mlir/callers.h"
#include "encoders/mlir/llvm/llvm_ops.h"
#include "encoders/mlir/llvm/lowered_function.h"
#include "encoders/mlir/llvm/translator.h"
#include "encoders/mlir/llvm/values.h"
#include "encoders/mlir/opaque_calls.h"
#include "encoders/semantics/not_modelled.h"
#include "encoders/semantics/tensor/tensor_pair.h"

#include <fmt/format.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/IR/Function.h>

namespace assay {
namespace {

mlir::FunctionType typeOf(mlir::Operation& function) {
  return mlir::cast<mlir::FunctionType>(
      function.getAttrOfType<mlir::TypeAttr>("function_type").getValue());
}

bool mayShowOrNotEnd(mlir::Operation& outer) {
  bool may = false;
  outer.walk([&](mlir::Operation* op) {
    may |= !llvm::is_contained({"tensor", "arith", "math", "complex", "index", "affine", "linalg"},
                               op->getName().getDialectNamespace());
  });
  return may;
}

/// An argument of unknown rank has the rank that the source first casts it to, on every path: any
/// other is UB.
mlir::Type rankedTypeOf(mlir::BlockArgument argument) {
  if (!mlir::isa<mlir::UnrankedTensorType>(argument.getType()))
    return argument.getType();
  llvm::SmallPtrSet<mlir::Value, 4> copies{argument};
  for (mlir::Operation& op : *argument.getOwner()) {
    if (mayShowOrNotEnd(op))
      break;
    if (op.getName().getStringRef() != "tensor.cast" || !copies.contains(op.getOperand(0)))
      continue;
    if (const auto type = mlir::dyn_cast<mlir::RankedTensorType>(op.getResult(0).getType()))
      return type.clone(
          llvm::SmallVector<std::int64_t>(type.getRank(), mlir::ShapedType::kDynamic));
    copies.insert(op.getResult(0));
  }
  return argument.getType();
}

/// The `llvm` dialect is encoded lane by lane, so it takes one vscale at a time. A callee
/// may hold it too.
bool needsCountedLanes(mlir::Operation& function) {
  bool needs = false;
  function.walk([&](mlir::Operation* operation) {
    const llvm::StringRef dialect = operation->getName().getDialectNamespace();
    needs |= dialect == "llvm" || dialect == "builtin" ||
             operation->getName().getStringRef() == "func.call";
  });
  return needs;
}

/// The size of the largest vector that a function builds in small pieces, as unrolling leaves it.
std::uint64_t mostInserted(mlir::Operation& function) {
  constexpr std::uint64_t largestPiece = 32;
  llvm::DenseMap<mlir::VectorType, std::uint64_t> covered;
  std::uint64_t most = 0;
  function.walk([&](mlir::Operation* operation) {
    const llvm::StringRef name = operation->getName().getStringRef();
    if (!name.starts_with("vector.insert") && name != "vector.from_elements")
      return;
    const auto type = mlir::cast<mlir::VectorType>(operation->getResult(0).getType());
    const std::uint64_t count = type.getNumElements();
    covered[type] += name == "vector.from_elements" ? count : largestPiece;
    if (covered[type] >= count)
      most = std::max(most, count);
  });
  return most;
}

bool isLlvmFunction(mlir::Operation& function) {
  return function.getName().getStringRef() == "llvm.func";
}

/// If the target is `lowered`, then `target` only gives it its data layout.
Obligation compare(Graph& graph, mlir::Operation& source, mlir::Operation& target,
                   const llvm::Function* lowered, const EncodingOptions& options) {
  TensorPair pair(graph, options);
  pair.run(Side::Source).shared().vscaleMayBeOpen =
      lowered == nullptr && !needsCountedLanes(source) && !needsCountedLanes(target);
  Context before(pair.run(Side::Source), source);
  Context after(pair.run(Side::Target), target);
  if (before.indexWidth() != after.indexWidth())
    throw NotModelled("a change of the width of `index`");
  before.isBigEndian |= lowered != nullptr && lowered->getDataLayout().isBigEndian();
  OpaqueCalls sourceCalls(graph);
  OpaqueCalls targetCalls(graph);
  before.calls = &sourceCalls;
  after.calls = &targetCalls;

  before.run().shared().spelledOut =
      lowered != nullptr ? std::max(mostLanes(before, typeOf(source).getInputs()),
                                    mostLanes(before, typeOf(source).getResults()))
                         : std::max(mostLlvmLanes(before, source), mostLlvmLanes(after, target));
  for (mlir::Operation* function : {&source, &target})
    before.run().shared().spelledOut =
        std::max(before.run().shared().spelledOut, mostInserted(*function));

  Tensors sourceArguments;
  Tensors targetArguments;
  for (mlir::BlockArgument argument : source.getRegion(0).getArguments()) {
    const mlir::Type type = rankedTypeOf(argument);
    auto [first, second] =
        pair.addInput(before.nameOf(argument), {before.spellingOf(type), before.elementOf(type),
                                                before.shapeOf(type), before.indexWidth() - 1});
    sourceArguments.push_back(std::move(first));
    targetArguments.push_back(std::move(second));
  }
  const Tensors expected = Scope{&before}.run(source.getRegion(0), sourceArguments);
  if (lowered != nullptr && !sourceCalls.empty())
    throw NotModelled("a call of unknown code in a check across levels");
  const Tensors actual = lowered != nullptr
                             ? runLowered(after, *lowered, typeOf(source), targetArguments)
                             : Scope{&after}.run(target.getRegion(0), targetArguments);

  OpaqueCalls::observe(pair, sourceCalls, targetCalls);

  // A side without results never returns, and its UB or its cut-offs say why.
  const Term bothReturn = before.run().execution().reached() & after.run().execution().reached();
  for (unsigned number = 0; number < std::min(expected.size(), actual.size()); ++number) {
    const std::string name = actual.size() == 1 ? "result" : fmt::format("result {}", number);
    const std::string& type = before.spellingOf(typeOf(source).getResult(number));
    before.run().execution().name(name, expected[number].listing(type));
    after.run().execution().name(name, actual[number].listing(type));
    pair.observe(actual.size() == 1 ? "the result" : name, expected[number], actual[number],
                 bothReturn);
  }
  return std::move(pair).finish();
}

/// A pass may have fitted a private function to its callers, so a difference refutes nothing. Each
/// caller is checked too, and shows any fault that can happen.
Obligation allowingForCallers(mlir::Operation& source, Obligation obligation) {
  if (mayBeFittedToCallers(source))
    obligation.target.approximations.push_back(
        {Approximation::Kind::More, "what the callers of a private function pass"});
  return obligation;
}

} // namespace

Obligation encodeMlirPair(Graph& graph, mlir::Operation& source, mlir::Operation& target,
                          const EncodingOptions& options) {
  if (isLlvmFunction(target))
    return encodeMlirPair(graph, source, LlvmTranslator().function(target), options);
  requirePlainFunction(source);
  requirePlainFunction(target);
  if (typeOf(source) != typeOf(target))
    throw NotModelled("a change of signature");
  return allowingForCallers(source, compare(graph, source, target, nullptr, options));
}

Obligation encodeMlirPair(Graph& graph, mlir::Operation& source, const llvm::Function& target,
                          EncodingOptions options) {
  options.undefInputs = false;
  if (isLlvmFunction(source))
    return allowingForCallers(
        source, encodeLlvmPair(graph, LlvmTranslator(&target.getContext()).function(source), target,
                               options));
  requirePlainFunction(source);
  return allowingForCallers(source, compare(graph, source, source, &target, options));
}

} // namespace assay
