#include "encoders/mlir/opaque_calls.h"

#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>

namespace assay {
namespace {

/// Each call of one side may be compared with each of the other.
constexpr std::size_t callLimit = 256;

Tensor resultOf(Site& site, mlir::OpResult result, const std::string& identity, Term number) {
  Graph& graph = site.graph();
  const auto apply = [&graph, stem = fmt::format("{} {} ", identity, result.getResultNumber())](
                         const std::string& part, unsigned width, ShapeRef arguments) {
    return graph.apply(graph.sharedFunction(stem + part, width), arguments);
  };
  Shape shape = site.context().shapeOf(result.getType());
  for (auto [axis, size] : llvm::enumerate(shape))
    if (!size)
      size = zeroExtend(
          apply(fmt::format("size {}", axis), site.context().indexWidth() - 1, number), indexBits);
  const Type element = site.context().elementOf(result.getType());
  const bool mayBePoison = site.run().options().poisonInputs;
  const Tensor tensor = site.run().define(element, shape, [=, &graph](IndexRef index) {
    Shape place = valuesOf(index);
    place.push_back(number);
    Value value{element, {}};
    for (std::uint64_t lane = 0; lane < element.laneCount(); ++lane)
      value.lanes.push_back(
          {apply(std::to_string(lane), element.laneType(lane).width(), place),
           mayBePoison ? apply(fmt::format("poison {}", lane), 1, place) : graph.boolean(false)});
    return value;
  });
  return shape.empty() ? Tensor(tensor.scalar()) : tensor;
}

Tensors callAs(Site& site, std::string callee, mlir::Attribute details) {
  OpaqueCalls* calls = site.context().calls;
  if (calls == nullptr || site.run().isInsideElement())
    throw NotModelled(callee + (calls == nullptr ? "" : " in the computation of an element"));
  mlir::Operation& op = site.op();
  const auto type =
      mlir::FunctionType::get(op.getContext(), op.getOperandTypes(), op.getResultTypes());
  // MLIR keeps one copy of equal types and attributes.
  const std::string identity =
      fmt::format("{} {} {}", callee, type.getAsOpaquePointer(), details.getAsOpaquePointer());
  return calls->call(site, std::move(callee), identity);
}

Tensors encodeOpaque(Site& site) {
  mlir::Operation& op = site.op();
  const std::string name = "`" + op.getName().getStringRef().str() + "`";
  site.acceptAllAttributes();
  if (!op.isRegistered())
    site.run().execution().approximate(Approximation::Kind::Opaque, name + " is not known");
  llvm::SmallVector<mlir::Attribute, 2> details{op.getAttrDictionary()};
  if (const mlir::Attribute properties = op.getPropertiesAsAttribute())
    details.push_back(properties);
  return callAs(site, name, mlir::ArrayAttr::get(op.getContext(), details));
}

/// One that holds does nothing, and one that fails ends the program.
Tensors encodeAssert(Site& site) {
  Execution& execution = site.run().execution();
  const Term holds = site.definedBits(site.op().getOperand(0));
  const Term entered = execution.reached();
  execution.setReached(entered & ~holds);
  encodeOpaque(site);
  execution.setReached(entered & holds);
  return {};
}

} // namespace

Tensors OpaqueCalls::call(Site& site, std::string callee, const std::string& identity) {
  if (calls_.size() == callLimit)
    throw NotModelled(fmt::format("more than {} calls", callLimit));
  Graph& graph = site.graph();
  Execution& execution = site.run().execution();
  const Term reached = execution.reached();
  const Term number = count_;
  if (reached.isZero())
    return {};
  if (reached.mentions(Role::SourceChoice))
    site.refuse("under a condition that the inputs do not decide");
  calls_.push_back(
      {std::move(callee), identity, reached, number, site.scope()[site.op().getOperands()]});
  count_ = ite(reached, number + site.constant(1), number);
  // A counterexample is simplest with every function at zero, so that is where calls return.
  const Term hangs = graph.apply(graph.sharedFunction("call hangs", 1), number);
  execution.setReached(reached & hangs);
  execution.name("whether " + calls_.back().callee + " returns",
                 Value{Type::integer(1), {definedLane(~hangs)}});
  execution.setReached(reached & ~hangs);
  Tensors results;
  for (mlir::OpResult result : site.op().getResults())
    results.push_back(resultOf(site, result, identity, number));
  return results;
}

void OpaqueCalls::observe(TensorPair& pair, const OpaqueCalls& source, const OpaqueCalls& target) {
  if (source.calls_.empty() && target.calls_.empty())
    return;
  Graph& graph = source.count_.graph();
  const auto observeEqual = [&](const std::string& what, Term before, Term after, Term when) {
    const Type type = Type::integer(before.width());
    pair.observe(what, Value{type, {definedLane(before)}}, Value{type, {definedLane(after)}}, when);
  };
  observeEqual("the number of calls", source.count_, target.count_, graph.boolean(true));
  Simplifier& simplify = pair.run(Side::Source).shared().simplify;
  for (const Call& before : source.calls_)
    for (const Call& after : target.calls_) {
      const Term meet = before.reached & after.reached & eq(before.number, after.number);
      if (simplify(meet).isZero())
        continue;
      if (before.identity != after.identity) {
        observeEqual(fmt::format("whether {} takes the place of {}", after.callee, before.callee),
                     graph.boolean(false), graph.boolean(true), meet);
        continue;
      }
      for (auto [number, given, passed] : llvm::enumerate(before.arguments, after.arguments))
        pair.observe(fmt::format("argument {} of {}", number, before.callee), given, passed, meet);
    }
}

Tensors encodeOpaqueCall(Site& site, llvm::StringRef callee) {
  return callAs(site, "the call of `@" + callee.str() + "`", {});
}

Encode opaqueEncoderOf(mlir::Operation& operation) {
  const llvm::StringRef name = operation.getName().getStringRef();
  if (name == "cf.assert")
    return encodeAssert;
  bool namesCode = operation.getNumRegions() > 0;
  operation.getAttrDictionary().walk([&](mlir::SymbolRefAttr) { namesCode = true; });
  return name == "vector.print" || (!operation.isRegistered() && !namesCode) ? encodeOpaque
                                                                             : nullptr;
}

} // namespace assay
