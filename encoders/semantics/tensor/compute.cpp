#include "encoders/semantics/tensor/compute.h"

#include "encoders/semantics/lanes.h"
#include "encoders/term/traverse.h"

#include <llvm/ADT/STLExtras.h>

namespace assay {

Value Access::read(IndexRef point) const {
  const Index index = place ? place(point) : Index(point);
  return isOneToOne ? tensor.take(index) : tensor.at(index);
}

llvm::SmallVector<Value> readAll(llvm::ArrayRef<Access> operands, IndexRef point) {
  llvm::SmallVector<Value> values;
  for (const Access& operand : operands)
    values.push_back(operand.read(point));
  return values;
}

Value anyValue(Graph& graph, const Type& type) {
  Value value{type, {}};
  for (std::uint64_t lane = 0; lane < type.laneCount(); ++lane)
    value.lanes.push_back(
        {graph.variable("any", type.laneType(lane).width()), graph.variable("any", 1)});
  return value;
}

Value zeroValue(Graph& graph, const Type& type) {
  Value value = poisonValue(graph, type);
  for (Lane& lane : value.lanes)
    lane = definedLane(zeroLike(lane.bits));
  return value;
}

std::vector<Term> termsOf(const Value& value) {
  std::vector<Term> terms;
  for (Lane lane : value.lanes)
    terms.insert(terms.end(), {lane.bits, lane.poison});
  return terms;
}

bool dependsOn(llvm::ArrayRef<Term> conditions, const Value& value) {
  const std::vector<Term> variables = variablesOf(conditions);
  return llvm::any_of(value.lanes, [&](Lane lane) {
    return llvm::is_contained(variables, lane.bits) || llvm::is_contained(variables, lane.poison);
  });
}

std::vector<Term> rehearse(TensorRun& run, unsigned rank, llvm::ArrayRef<Access> operands,
                           const Body& body, llvm::ArrayRef<Value> extra) {
  Index point;
  while (point.size() < rank)
    point.emplace_back(run.graph().variable("any", indexBits));
  llvm::SmallVector<Value> values;
  for (const Access& operand : operands)
    values.push_back(anyValue(run.graph(), operand.tensor.element()));
  llvm::append_range(values, extra);
  return run.rehearse([&] { body(point, values); });
}

Tensor compute(TensorRun& run, Type element, Shape shape, std::vector<Access> operands, Body body) {
  if (shape.empty()) {
    // The result is a plain value, which does not learn how many elements read it.
    for (Access& operand : operands)
      operand.isOneToOne = false;
    return body({}, readAll(operands, {}));
  }
  const bool mayFail =
      !run.execution().reached().isZero() && !rehearse(run, shape.size(), operands, body).empty();
  ElementFunction function = [operands = std::move(operands), body = std::move(body)](
                                 IndexRef index) { return body(index, readAll(operands, index)); };
  if (mayFail)
    run.checkEverywhere(shape, [&](IndexRef index) { function(index); });
  return run.define(std::move(element), std::move(shape), std::move(function));
}

Tensor mapElements(TensorRun& run, Type element, Shape shape, llvm::ArrayRef<Tensor> operands,
                   std::function<Value(llvm::ArrayRef<Value>)> function) {
  std::vector<Access> accesses;
  for (const Tensor& operand : operands)
    accesses.push_back(operand.rank() == shape.size()
                           ? Access{operand, nullptr, true}
                           : Access{operand, [](IndexRef) { return Index(); }, false});
  return compute(run, std::move(element), std::move(shape), std::move(accesses),
                 [function = std::move(function)](IndexRef, llvm::ArrayRef<Value> values) {
                   return function(values);
                 });
}

Tensor zip(TensorRun& run, llvm::ArrayRef<Tensor> fields) {
  std::vector<Type> types;
  for (const Tensor& field : fields)
    types.push_back(field.element());
  return mapElements(run, Type::structure(std::move(types)), Shape(fields.front().shape()), fields,
                     structOf);
}

Value fieldOf(const Value& value, unsigned field) {
  return extractLanes(value, value.type.firstLaneOf(field), value.type.member(field));
}

llvm::SmallVector<Tensor, 1> unzip(TensorRun& run, const Tensor& structs) {
  llvm::SmallVector<Tensor, 1> fields;
  for (unsigned field = 0; field < structs.element().memberCount(); ++field)
    fields.push_back(
        mapElements(run, structs.element().member(field), Shape(structs.shape()), structs,
                    [field](llvm::ArrayRef<Value> values) { return fieldOf(values[0], field); }));
  return fields;
}

} // namespace assay
