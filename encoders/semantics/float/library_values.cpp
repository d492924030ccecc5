#include "encoders/semantics/float/library_values.h"

#include "encoders/semantics/float/float_bits.h"
#include "encoders/term/table.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVectorExtras.h>

#include <cmath>
#include <map>

namespace assay {
namespace {

std::optional<long double> evaluate(const std::string& name, llvm::ArrayRef<long double> in) {
  static const std::map<std::string_view, long double (*)(long double)> unary{
      {"acos", acosl},   {"acosh", acoshl}, {"asin", asinl},   {"asinh", asinhl}, {"atan", atanl},
      {"atanh", atanhl}, {"cbrt", cbrtl},   {"cos", cosl},     {"cosh", coshl},   {"erf", erfl},
      {"erfc", erfcl},   {"exp", expl},     {"exp10", exp10l}, {"exp2", exp2l},   {"expm1", expm1l},
      {"log", logl},     {"log10", log10l}, {"log1p", log1pl}, {"log2", log2l},   {"sin", sinl},
      {"sinh", sinhl},   {"tan", tanl},     {"tanh", tanhl}};
  if (const auto found = unary.find(name); found != unary.end())
    return found->second(in[0]);
  if (name == "pow")
    return powl(in[0], in[1]);
  if (name == "atan2")
    return atan2l(in[0], in[1]);
  return std::nullopt;
}

double valueOf(FloatFormat format, const llvm::APInt& bits) {
  return llvm::APFloat(semanticsOf(format), bits).convertToDouble();
}

/// The float nearest to a function's value, and whether its neighbours will do too.
struct Rounded {
  Term bits;
  Term isInexact;
};

std::pair<std::uint64_t, bool> round(FloatFormat format, long double exact) {
  llvm::APFloat nearest(static_cast<double>(exact));
  bool losesInfo = false;
  nearest.convert(semanticsOf(format), llvm::APFloat::rmNearestTiesToEven, &losesInfo);
  return {nearest.bitcastToAPInt().getZExtValue(),
          nearest.isFiniteNonZero() && nearest.convertToDouble() != exact};
}

/// The operands are constants, or else lookups at one index, and then so is the result.
std::optional<Rounded> evaluateAll(const std::string& name, FloatFormat format,
                                   llvm::ArrayRef<Lane> operands) {
  if (format == FloatFormat::Quad)
    return std::nullopt;
  Graph& graph = operands.front().bits.graph();
  Term index = graph.constant(64, 0);
  std::size_t count = 1;
  for (Lane operand : operands) {
    if (operand.bits.isConstant())
      continue;
    if (!isLookup(operand.bits) || (!index.isConstant() && index != operand.bits[0]))
      return std::nullopt;
    index = operand.bits[0];
    count = std::max(count, operand.bits.symbol().table.size());
  }
  const unsigned width = operands.front().bits.width();
  std::vector<std::uint64_t> bits(count);
  std::vector<std::uint64_t> inexact(count);
  for (std::size_t place = 0; place < count; ++place) {
    llvm::SmallVector<long double, 2> arguments;
    for (Lane operand : operands)
      arguments.push_back(
          valueOf(format, operand.bits.isConstant()
                              ? operand.bits.value()
                              : llvm::APInt(width, entryOf(operand.bits.symbol(), place))));
    const std::optional<long double> exact = evaluate(name, arguments);
    if (!exact)
      return std::nullopt;
    std::tie(bits[place], inexact[place]) = round(format, *exact);
  }
  if (count == 1)
    return Rounded{graph.constant(width, bits[0]), graph.constant(1, inexact[0])};
  return Rounded{graph.apply(graph.table(width, std::move(bits)), index),
                 graph.apply(graph.table(1, std::move(inexact)), index)};
}

/// The target's error is that of one library, so it is the same at equal operands. A compiler may
/// fold the source's calls with another.
Term withAnyError(Execution& execution, const std::string& name, llvm::ArrayRef<Lane> operands,
                  Rounded nearest) {
  if (nearest.isInexact.isZero())
    return nearest.bits;
  Graph& graph = execution.graph();
  const Term error =
      execution.side() == Side::Source
          ? execution.choose(errorAtConstants, 2, {})
          : graph.apply(
                graph.sharedFunction("error of " + name + std::to_string(nearest.bits.width()), 2),
                llvm::map_to_vector(operands, std::mem_fn(&Lane::bits)));
  return ite(nearest.isInexact & ne(error, signedMinLike(error)),
             nearest.bits + signExtend(error, nearest.bits.width()), nearest.bits);
}

} // namespace

std::string accuracyOf(const std::string& name) {
  return "`" + name +
         "` of constants is within one unit in the last place of this machine's result";
}

Term libraryNumberAt(Execution& execution, FloatFormat format, const std::string& name,
                     llvm::ArrayRef<Term> numbers) {
  const auto operands = llvm::map_to_vector(numbers, definedLane);
  const std::optional<Rounded> nearest = evaluateAll(name, format, operands);
  if (!nearest)
    return {};
  execution.leanOn(accuracyOf(name));
  return withAnyError(execution, name, operands, *nearest);
}

std::optional<Lane> libraryValue(Execution& execution, const FloatOps& ops, const std::string& name,
                                 llvm::ArrayRef<Lane> operands) {
  const FloatFormat format = ops.format();
  const std::optional<Rounded> nearest = evaluateAll(name, format, operands);
  if (!nearest)
    return std::nullopt;
  Term poison = execution.graph().boolean(false);
  for (Lane operand : operands)
    poison |= ops.pass(operand).poison;
  const Term bits = withAnyError(execution, name, operands, *nearest);
  // A sum makes the choice of NaN that any operation has.
  const Term givesNan = isNan(format, nearest->bits);
  const Lane number = ops.pass({bits, poison});
  return givesNan.isZero()
             ? number
             : ite(givesNan, ops.add({nearest->bits, poison}, operands.front()), number);
}

} // namespace assay
