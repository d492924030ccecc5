#include "rules/pdl/draft.h"

#include "rules/pdl/properties.h"

namespace assay::pdl {

mlir::Operation* Draft::Op::build(mlir::ValueRange values, const Types& resultTypes) const {
  mlir::OperationState state(mlir::UnknownLoc::get(name.getIdentifier().getContext()), name, values,
                             resultTypes, attributes.getAttrs());
  mlir::Operation* op = mlir::Operation::create(state);
  moveIntoProperties(*op);
  return op;
}

std::optional<Types> Draft::typesFixedFor(mlir::Value variable) const {
  if (!variable)
    return std::nullopt;
  if (const auto bound = typesOf.find(variable); bound != typesOf.end())
    return bound->second;
  if (auto one = variable.getDefiningOp<ops::TypeOp>(); one && one.getConstantType())
    return Types{*one.getConstantType()};
  if (auto all = variable.getDefiningOp<ops::TypesOp>(); all && all.getConstantTypes())
    return Types(all.getConstantTypes()->getAsValueRange<mlir::TypeAttr>());
  return std::nullopt;
}

std::optional<Draft::Numbers> Draft::valuesBehind(mlir::Value operand) const {
  mlir::Operation* definition = operand.getDefiningOp();
  if (!mlir::isa<ops::ResultOp, ops::ResultsOp>(definition))
    return valuesOf.lookup(operand);
  const Draft::Numbers results = valuesOf.lookup(definition->getOperand(0));
  const auto index = definition->getAttrOfType<mlir::IntegerAttr>("index");
  if (index && index.getValue().uge(results.size()))
    return std::nullopt;
  return index ? Draft::Numbers{results[index.getInt()]} : results;
}

bool Draft::isNewestOpValid() const {
  const Op& op = ops.back();
  mlir::Block scratch;
  for (mlir::Type type : typesAt(op.operands))
    scratch.addArgument(type, mlir::UnknownLoc::get(type.getContext()));
  scratch.push_back(op.build(scratch.getArguments(), typesAt(op.results)));
  // The verifier of `arith.select` crashes unless this holds.
  if (op.name.hasTrait<mlir::OpTrait::Elementwise>() &&
      mlir::failed(mlir::OpTrait::impl::verifyElementwise(&scratch.front())))
    return false;
  return mlir::succeeded(op.name.verifyInvariants(&scratch.front()));
}

} // namespace assay::pdl
