#include "rules/mlir/elementwise_constant/instances.h"

#include "rules/mlir/elementwise_constant/theorem.h"
#include "rules/mlir/function_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/SmallVectorExtras.h>

namespace assay::elementwise_constants {
namespace {

using Shape = std::vector<unsigned>;
using Values = std::vector<std::string>;

/// A constant input. Its values repeat as often as its shape takes.
struct Operand {
  std::string_view element;
  Values values;
  Axes axes;
};

std::string tensorType(const Shape& shape, const Axes& axes, std::string_view element) {
  std::string type = "tensor<";
  for (unsigned axis : axes)
    type += fmt::format("{}x", shape[axis]);
  return fmt::format("{}{}>", type, element);
}

std::string literal(const Shape& shape, const Operand& operand) {
  size_t count = 1;
  for (unsigned axis : operand.axes)
    count *= shape[axis];
  Values parts(count);
  for (auto [number, part] : llvm::enumerate(parts))
    part = operand.values[number % operand.values.size()];
  for (unsigned axis : llvm::reverse(operand.axes)) {
    Values lists;
    for (auto first = parts.begin(); first != parts.end(); first += shape[axis])
      lists.push_back(fmt::format("[{}]", fmt::join(first, first + shape[axis], ", ")));
    parts = std::move(lists);
  }
  return parts.front();
}

std::string mapText(size_t rank, const Axes& axes) {
  return fmt::format(
      "affine_map<({}) -> ({})>",
      fmt::join(llvm::map_to_vector(llvm::seq(rank),
                                    [](size_t axis) { return fmt::format("d{}", axis); }),
                ", "),
      fmt::join(llvm::map_to_vector(axes, [](size_t axis) { return fmt::format("d{}", axis); }),
                ", "));
}

/// The result has the last operand's element type.
std::string instance(const std::string& name, std::string_view kind, const Shape& shape,
                     const std::vector<Operand>& operands, const Axes& resultAxes) {
  std::string body;
  Values names;
  Values types;
  Values maps;
  for (const Operand& operand : operands) {
    names.push_back(fmt::format("%c{}", names.size()));
    types.push_back(tensorType(shape, operand.axes, operand.element));
    maps.push_back(mapText(shape.size(), operand.axes));
    body += fmt::format("{} = arith.constant dense<{}> : {}\n", names.back(),
                        literal(shape, operand), types.back());
  }
  maps.push_back(mapText(shape.size(), resultAxes));
  const std::string result = tensorType(shape, resultAxes, operands.back().element);
  body += fmt::format("%empty = tensor.empty() : {0}\n"
                      "%r = linalg.elementwise kind=#linalg.elementwise_kind<{1}>"
                      " indexing_maps = [{2}] ins({3} : {4}) outs(%empty : {0}) -> {0}\n",
                      result, kind, fmt::join(maps, ", "), fmt::join(names, ", "),
                      fmt::join(types, ", "));
  return functionText(fmt::format("{} {}", kind, name), "", result, body);
}

Values integersFrom(int first, int last) {
  Values values;
  for (int value = first; value <= last; ++value)
    values.push_back(std::to_string(value));
  return values;
}

/// A table of each of `left` with each of `right`.
std::string allPairs(const std::string& name, std::string_view kind, std::string_view element,
                     const Values& left, const Values& right) {
  return instance(name, kind, {unsigned(left.size()), unsigned(right.size())},
                  {{element, left, {0}}, {element, right, {1}}}, {0, 1});
}

/// One division that is UB leaves a whole op alone, so each right operand has an op of its own.
std::string integerKinds() {
  const Values all = integersFrom(-8, 7);
  std::string text;
  for (std::string_view kind :
       {"add", "sub", "mul", "max_signed", "min_signed", "max_unsigned", "min_unsigned"})
    text += allPairs("i4", kind, "i4", all, all);
  for (std::string_view kind : {"div", "div_unsigned"})
    for (const std::string& divisor : all)
      text += allPairs("by " + divisor, kind, "i4", all, {divisor});
  return text +
         instance(
             "i4", "select", {2, 4},
             {{"i1", {"true", "false", "false"}, {0, 1}}, {"i4", all, {1, 0}}, {"i4", {"-1"}, {}}},
             {0, 1});
}

std::string floatKinds() {
  const Values positive{"0.5", "1.0", "2.5", "3.0e38", "1.0e-40", "0x7F800000"};
  Values all{"0.0", "-0.0", "-1.5", "0xFF800000", "0x7FC00000"};
  llvm::append_range(all, positive);
  std::string text;
  for (std::string_view kind : {"add", "sub", "mul", "div", "max_signed", "min_signed", "powf"})
    text += allPairs("f32", kind, "f32", all, all);
  // Some folders refuse a negative operand.
  for (std::string_view kind : {"exp", "log", "abs", "ceil", "floor", "negf", "reciprocal", "round",
                                "sqrt", "rsqrt", "square", "tanh", "erf"})
    for (const Values& values : {positive, all})
      text += instance(fmt::format("on {} values", values.size()), kind, {unsigned(values.size())},
                       {{"f32", values, {0}}}, {0});
  return text;
}

/// Each map on an input, and each permutation on the result.
std::string eachMap() {
  std::string text;
  for (const Shape& shape : {Shape{}, Shape{3}, Shape{2, 3}, Shape{2, 3, 2}}) {
    const Axes identity = llvm::to_vector<4>(llvm::seq<unsigned>(shape.size()));
    const Operand other{"i8", integersFrom(100, 104), identity};
    for (const Axes& axes : allMaps(shape.size())) {
      const std::string name = fmt::format("rank {} map {}", shape.size(), fmt::join(axes, " "));
      text += instance(name, "sub", shape, {{"i8", integersFrom(1, 12), axes}, other}, identity);
      if (axes.size() == shape.size())
        text += instance(name + " of the result", "add", shape, {other, other}, axes);
    }
  }
  return text;
}

} // namespace

void addInstances(ProofPlan& plan) {
  plan.instances.insert(plan.instances.end(), {eachMap, integerKinds, floatKinds});
}

} // namespace assay::elementwise_constants
