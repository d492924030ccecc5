#include "rules/mlir/involution/instances.h"

#include "rules/mlir/function_text.h"
#include "rules/mlir/involution/text.h"

#include <fmt/format.h>

namespace assay::involutions {
namespace {

/// `outer(mover(inner(x)))`. A shuffle may also pick from `%y`.
std::string chain(const std::string& name, const Step& inner, const Mover& mover,
                  const Step& outer) {
  return functionText(name, fmt::format("%x: {0}, %y: {0}", mover.from), mover.to,
                      elementwise(inner, "%x", "%inner", mover.from) +
                          move(mover, "%inner", "%moved") +
                          elementwise(outer, "%moved", "%r", mover.to));
}

/// `f(f(x))` on a scalar, and inside linalg around a slice of a tensor of any size.
std::string functionInstances(const Function& function) {
  const std::string_view type = function.types.front();
  const Step f = withLiteral(function, type.starts_with('f') ? "0.0" : "5");
  const std::string from = fmt::format("tensor<?x{}>", type);
  const std::string to = fmt::format("tensor<3x{}>", type);
  const Mover slice{"", from, to, "{out} = tensor.extract_slice {in}[1] [3] [2] : {from} to {to}"};
  return functionText(fmt::format("{} twice", function.op), fmt::format("%x: {}", type), type,
                      f("%x", "%inner", type) + f("%inner", "%r", type)) +
         chain(fmt::format("{} in linalg", function.op), f, slice, f);
}

std::string reverse(std::string_view in, std::string_view out, std::string_view type) {
  return fmt::format("{0} = vector.shuffle {1}, {1} [2, 1, 0] : {2}, {2}\n", out, in, type);
}

std::string sort(std::string_view in, std::string_view out, std::string_view type) {
  return fmt::format("{0}.swapped = vector.shuffle {1}, {1} [1, 0] : {2}, {2}\n"
                     "{0}.low = arith.minsi {1}, {0}.swapped : {2}\n"
                     "{0}.high = arith.maxsi {1}, {0}.swapped : {2}\n"
                     "{0} = vector.shuffle {0}.low, {0}.high [0, 3] : {2}, {2}\n",
                     out, in, type);
}

/// Every shuffle of two vectors of two lanes, with undefined lanes too.
std::string shuffleInstances(const Step& f) {
  std::string text;
  for (int first = -1; first < 4; ++first) {
    for (int second = -1; second < 4; ++second) {
      const std::string sample = fmt::format(
          "{{out}} = vector.shuffle {{in}}, %y [{}, {}] : {{from}}, {{from}}", first, second);
      text += chain(fmt::format("shuffle {} {}", first, second), f,
                    {"", "vector<2xi8>", "vector<2xi8>", sample}, f);
    }
  }
  return text;
}

std::string nearMisses(const Function& binary) {
  const Mover rotation{"", "vector<3xi8>", "vector<3xi8>",
                       "{out} = vector.shuffle {in}, {in} [1, 2, 0] : {from}, {from}"};
  const Mover swap{"", "vector<2xi8>", "vector<2xi8>",
                   "{out} = vector.shuffle {in}, {in} [1, 0] : {from}, {from}"};
  const Step f = withLiteral(binary, "6");
  const Step varying = withLiteral(binary, "[1, 2, 4]");
  return chain("two constants", f, rotation, withLiteral(binary, "3")) +
         chain("no splat", varying, rotation, varying) + chain("pad", f, padding(), f) +
         chain("reverse", reverse, rotation, reverse) + chain("sort", sort, swap, sort) +
         shuffleInstances(f);
}

} // namespace

void addInstances(ProofPlan& plan, const Folding& folding) {
  plan.instances.emplace_back([folding] {
    const Function& binary = *std::ranges::find_if(
        folding.functions, [](const Function& entry) { return !entry.constantPlaces.empty(); });
    const Step f = withLiteral(binary, "6");
    std::string text = nearMisses(binary);
    for (const Function& function : folding.functions)
      text += functionInstances(function);
    for (const Mover& mover : folding.movers)
      text += chain(fmt::format("through {}", mover.op), f, mover, f);
    return text;
  });
}

} // namespace assay::involutions
