#include "rules/pdl/instances.h"

#include "rules/pdl/fill.h"

#include <llvm/ADT/SetVector.h>
#include <mlir/IR/Builders.h>

namespace assay::pdl {
namespace {

/// The results that the pattern does not use itself, and those that its rewrite replaces or erases:
/// PDL cannot say that a value has no other use.
Draft::Numbers observedIn(const Draft& draft, ops::PatternOp pattern) {
  llvm::SetVector<unsigned> observed;
  for (const Draft::Op& op : draft.ops) {
    observed.set_subtract(op.operands);
    observed.insert_range(op.results);
  }
  // Any other user of a `freeze` would go on seeing what it chose.
  for (const Draft::Op& op : draft.ops)
    if (isFreeze(op.name))
      observed.insert_range(op.results);

  pattern.walk([&](mlir::Operation* step) {
    if (mlir::isa<ops::ReplaceOp, ops::EraseOp>(step))
      observed.insert_range(draft.valuesOf.lookup(step->getOperand(0)));
  });
  return Draft::Numbers(observed.getArrayRef());
}

void addFunction(mlir::OpBuilder builder, const Draft& draft, const Draft::Numbers& observed,
                 const std::string& name) {
  const mlir::Location nowhere = builder.getUnknownLoc();
  mlir::OperationState function(nowhere, "func.func");
  mlir::Block& body = function.addRegion()->emplaceBlock();
  std::vector<mlir::Value> values(draft.types.size());
  const auto valuesAt = [&](const Draft::Numbers& numbers) {
    return llvm::map_to_vector(numbers, [&](unsigned number) {
      return values[number] ? values[number]
                            : values[number] = body.addArgument(draft.types[number], nowhere);
    });
  };
  for (const Draft::Op& op : draft.ops) {
    body.push_back(op.build(valuesAt(op.operands), draft.typesAt(op.results)));
    for (auto [number, result] : llvm::zip_equal(op.results, body.back().getResults()))
      values[number] = result;
  }
  body.push_back(mlir::Operation::create(
      mlir::OperationState(nowhere, "func.return", valuesAt(observed), {})));
  function.addAttribute("sym_name", builder.getStringAttr(name));
  function.addAttribute("function_type", mlir::TypeAttr::get(builder.getFunctionType(
                                             body.getArgumentTypes(), draft.typesAt(observed))));
  builder.create(function);
}

} // namespace

std::string instancesOf(ops::PatternOp pattern, std::size_t first, std::size_t end) {
  pattern.getContext()->getOrLoadDialect("func");
  mlir::OwningOpRef module(mlir::ModuleOp::create(pattern.getLoc()));
  for (auto [number, draft] : llvm::enumerate(draftsOf(pattern)))
    if (number >= first && number < end)
      addFunction(mlir::OpBuilder::atBlockEnd(module->getBody()), draft, observedIn(draft, pattern),
                  "instance" + std::to_string(number));
  std::string text;
  llvm::raw_string_ostream(text) << *module;
  return text;
}

} // namespace assay::pdl
