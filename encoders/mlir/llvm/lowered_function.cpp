#include "encoders/mlir/llvm/lowered_function.h"

#include "encoders/llvm/attributes.h"
#include "encoders/llvm/control_flow.h"
#include "encoders/llvm/signature.h"
#include "encoders/llvm/surroundings.h"
#include "encoders/mlir/llvm/values.h"
#include "encoders/semantics/not_modelled.h"

#include <fmt/format.h>
#include <llvm/IR/Function.h>

namespace assay {
namespace {

void requireLowering(const Type& wanted, const Type& actual, const std::string& what) {
  if (wanted != actual)
    throw NotModelled(fmt::format("a change of signature ({} lowers to `{}`, not `{}`)", what,
                                  wanted.toString(), actual.toString()));
}

Type loweredResult(const Context& context, mlir::TypeRange results) {
  std::vector<Type> fields;
  for (mlir::Type type : results)
    fields.push_back(llvmTypeOf(context, type));
  return fields.size() == 1 ? fields.front() : Type::structure(std::move(fields));
}

Input inputOf(const Value& value) {
  Input input{"", value.type, {}};
  for (Lane lane : value.lanes)
    input.lanes.push_back({lane.bits, lane.poison, lane.bits.graph().boolean(false)});
  return input;
}

} // namespace

Tensors runLowered(Context& context, const llvm::Function& function, mlir::FunctionType type,
                   llvm::ArrayRef<Tensor> arguments) {
  if (function.isVarArg() || function.arg_size() != arguments.size())
    throw NotModelled("a change of signature");
  for (const auto kind : {llvm::Attribute::Speculatable, llvm::Attribute::VScaleRange})
    if (function.hasFnAttribute(kind))
      throw NotModelled(fmt::format("attribute `{}` on the target alone",
                                    llvm::Attribute::getNameFromAttrKind(kind).str()));
  requireOnlyValues(function);
  Frame frame(context.run().execution(), function, context.run().options());
  NoSurroundings surroundings(frame);
  std::vector<Input> inputs;
  for (auto [number, argument] : llvm::enumerate(arguments)) {
    inputs.push_back(inputOf(lower(context, argument, type.getInput(number))));
    requireLowering(inputs.back().type, frame.typeOf(*function.getArg(number)),
                    fmt::format("argument {}", number));
  }
  receiveArguments(frame, inputs);
  const Value result = encodeBody(frame);
  checkDefinition(function);
  requireLowering(loweredResult(context, type.getResults()), result.type, "the result");

  Tensors results;
  llvm::ArrayRef<Lane> lanes = result.lanes;
  for (mlir::Type field : type.getResults()) {
    const std::uint64_t count = llvmTypeOf(context, field).laneCount();
    results.push_back(raise(context, lanes.take_front(count), field));
    lanes = lanes.drop_front(count);
  }
  return results;
}

} // namespace assay
