#include "series.h"
#include "verifier/input/find_rule.h"
#include "verifier/run/comparison.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace assay::bench {
namespace {

constexpr const char* twoNegations = R"(
func.func @f(%x: {0}) -> {0} {{
  %empty = tensor.empty() : {0}
  %n = linalg.elementwise kind=#linalg.elementwise_kind<negf>
      ins(%x : {0}) outs(%empty : {0}) -> {0}
  %t = linalg.transpose ins(%n : {0}) outs(%empty : {0}) permutation = [1, 0]
  %r = linalg.elementwise kind=#linalg.elementwise_kind<negf>
      ins(%t : {0}) outs(%empty : {0}) -> {0}
  return %r : {0}
}})";

constexpr const char* productOfConstants = R"(
func.func @f() -> {0} {{
  %a = arith.constant dense<"0x{1}"> : {0}
  %b = arith.constant dense<"0x{2}"> : {0}
  %empty = tensor.empty() : {0}
  %r = linalg.elementwise kind=#linalg.elementwise_kind<mul>
      indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j, i)>,
                       affine_map<(i, j) -> (i, j)>]
      ins(%a, %b : {0}, {0}) outs(%empty : {0}) -> {0}
  return %r : {0}
}})";

constexpr const char* productOfVectors = R"(
func.func @f(%x: {0}, %y: {0}) -> {0} {{
  %r = arith.mulf %x, %y : {0}
  return %r : {0}
}})";

constexpr const char* namedProduct = R"(
func.func @f(%a: {0}, %b: {0}, %c: {0}) -> {0} {{
  %r = linalg.matmul ins(%a, %b : {0}, {0}) outs(%c : {0}) -> {0}
  return %r : {0}
}})";

std::string square(std::size_t elements, const char* element) {
  return fmt::format("tensor<{0}x{0}x{1}>", std::lround(std::sqrt(elements)), element);
}

/// Random bits, in the form in which MLIR prints a large constant.
std::string randomWords(std::size_t count, unsigned seed) {
  std::vector<std::uint32_t> words(count);
  std::ranges::generate(words, std::mt19937(seed));
  return llvm::toHex(
      llvm::StringRef(reinterpret_cast<const char*>(words.data()), count * sizeof(words[0])));
}

using Maker = std::function<std::string(std::size_t elements)>;

std::string transposed(std::size_t elements) {
  return fmt::format(twoNegations, square(elements, "f32"));
}

Maker constants(const char* element) {
  return [=](std::size_t elements) {
    return fmt::format(productOfConstants, square(elements, element), randomWords(elements, 1),
                       randomWords(elements, 2));
  };
}

std::string rows(std::size_t count) {
  return fmt::format(productOfVectors, fmt::format("vector<{}x16xf32>", count));
}

std::string matrices(std::size_t elements) {
  return fmt::format(namedProduct, square(elements, "f32"));
}

auto throughProgram(const std::string& options, const Maker& make) {
  return [=](std::size_t size) {
    return proving({{"t.mlir", make(size)}}, "check t.mlir " + options);
  };
}

/// Parses, rewrites and proves in this process, so without the loading of MLIR.
auto inProcess(const std::string& rule, const Maker& make) {
  return [=](std::size_t size) {
    Task task;
    task.source = {"t.mlir", [text = make(size)] { return text; }};
    task.options.transformation = {findBuiltInRule(rule), ""};
    Workload workload{{}, "", "proved"};
    workload.inProcess = [task] {
      const std::unique_ptr<Program> program = loadProgram(task.source, {});
      const Comparison comparison(task, *program);
      return std::string(isPending(comparison.survey().front())
                             ? nameOf(comparison.decide(0, task.options).outcome.verdict)
                             : "unchanged");
    };
    return workload;
  };
}

} // namespace

std::vector<Series> tensorSeries() {
  const std::vector<std::size_t> elements{4, 256, 65'536, 16'777'216};
  const std::vector<std::size_t> literals{100, 10'000, 1'000'000};
  const std::string fold = "fold-elementwise-constant";
  return {
      {"tensors/transpose", elements, throughProgram("--rule fold-involution", transposed)},
      {"tensors/transpose-in-process", elements, inProcess("fold-involution", transposed)},
      {"tensors/matmul", elements,
       throughProgram("--passes linalg-generalize-named-ops", matrices)},
      {"tensors/constant-i32", literals, throughProgram("--rule " + fold, constants("i32"))},
      {"tensors/constant-f32", literals, throughProgram("--rule " + fold, constants("f32"))},
      {"tensors/constant-i32-in-process", literals, inProcess(fold, constants("i32"))},
      {"tensors/constant-f32-in-process", literals, inProcess(fold, constants("f32"))},
      {"tensors/rows", {4, 40, 400, 4000}, throughProgram("--rule lower-nd-vector", rows)},
  };
}

} // namespace assay::bench
