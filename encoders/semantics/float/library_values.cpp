#include "encoders/semantics/float/library_values.h"

#include "encoders/semantics/float/float_bits.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/STLExtras.h>

#include <cmath>
#include <map>

namespace assay {
namespace {

std::optional<long double> evaluate(const std::string& name, llvm::ArrayRef<long double> in) {
  static const std::map<std::string_view, long double (*)(long double)> unary{
      {"acos", acosl},   {"acosh", acoshl}, {"asin", asinl}, {"asinh", asinhl}, {"atan", atanl},
      {"atanh", atanhl}, {"cbrt", cbrtl},   {"cos", cosl},   {"cosh", coshl},   {"erf", erfl},
      {"erfc", erfcl},   {"exp", expl},     {"exp2", exp2l}, {"expm1", expm1l}, {"log", logl},
      {"log10", log10l}, {"log1p", log1pl}, {"log2", log2l}, {"sin", sinl},     {"sinh", sinhl},
      {"tan", tanl},     {"tanh", tanhl}};
  if (const auto found = unary.find(name); found != unary.end())
    return found->second(in[0]);
  if (name == "pow")
    return powl(in[0], in[1]);
  if (name == "atan2")
    return atan2l(in[0], in[1]);
  return std::nullopt;
}

double valueOf(FloatFormat format, Term constant) {
  return llvm::APFloat(semanticsOf(format), constant.value()).convertToDouble();
}

} // namespace

std::optional<Lane> libraryValue(Execution& execution, const FloatOps& ops, const std::string& name,
                                 llvm::ArrayRef<Lane> operands) {
  const FloatFormat format = ops.format();
  if (format == FloatFormat::Quad ||
      !llvm::all_of(operands, [](Lane lane) { return lane.bits.isConstant(); }))
    return std::nullopt;
  Graph& graph = execution.graph();
  llvm::SmallVector<long double, 2> arguments;
  Term poison = graph.boolean(false);
  for (Lane operand : operands) {
    arguments.push_back(valueOf(format, operand.bits));
    poison |= ops.pass(operand).poison;
  }
  const std::optional<long double> exact = evaluate(name, arguments);
  if (!exact)
    return std::nullopt;
  Term bits = floatConstant(graph, format, static_cast<double>(*exact));
  if (std::isnan(*exact))
    return ops.add({bits, poison}, operands.front());
  const double nearest = valueOf(format, bits);
  if (execution.side() == Side::Source && nearest != *exact && nearest != 0 &&
      std::isfinite(nearest)) {
    const Term error = execution.choose("error", 2, {});
    bits = ite(eq(error, signedMinLike(error)), bits, bits + signExtend(error, bits.width()));
  }
  return ops.pass({bits, poison});
}

} // namespace assay
