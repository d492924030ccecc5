#include "workload.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>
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

std::string square(std::size_t side, const char* element) {
  return fmt::format("tensor<{0}x{0}x{1}>", side, element);
}

/// Random bits, in the form in which MLIR prints a large constant.
std::string randomWords(std::size_t count, unsigned seed) {
  std::vector<std::uint32_t> words(count);
  std::ranges::generate(words, std::mt19937(seed));
  return llvm::toHex(
      llvm::StringRef(reinterpret_cast<const char*>(words.data()), count * sizeof(words[0])));
}

/// The time should not grow with the tensor's side.
void elementwiseAndTranspose(benchmark::State& state, Runner run) {
  run(state, {"fold-involution", "transpose.mlir",
              fmt::format(twoNegations, square(state.range(0), "f32"))});
}

void foldConstant(benchmark::State& state, Runner run, const char* element) {
  const std::size_t side = state.range(0);
  run(state, {"fold-elementwise-constant", "constant.mlir",
              fmt::format(productOfConstants, square(side, element), randomWords(side * side, 1),
                          randomWords(side * side, 2))});
}

void inMilliseconds(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseRealTime()->Unit(benchmark::kMillisecond);
}

void tensorSides(benchmark::internal::Benchmark* benchmark) {
  benchmark->Apply(inMilliseconds)->RangeMultiplier(4)->Range(2, 4096);
}

void constantSides(benchmark::internal::Benchmark* benchmark) {
  benchmark->Apply(inMilliseconds)->RangeMultiplier(10)->Range(10, 1000);
}

// NOLINTBEGIN: the library's macros make global variables.
BENCHMARK_CAPTURE(elementwiseAndTranspose, program, throughProgram)->Apply(tensorSides);
BENCHMARK_CAPTURE(elementwiseAndTranspose, library, throughLibrary)->Apply(tensorSides);
BENCHMARK_CAPTURE(foldConstant, program_i32, throughProgram, "i32")->Apply(constantSides);
BENCHMARK_CAPTURE(foldConstant, program_f32, throughProgram, "f32")->Apply(constantSides);
BENCHMARK_CAPTURE(foldConstant, library_i32, throughLibrary, "i32")->Apply(constantSides);
BENCHMARK_CAPTURE(foldConstant, library_f32, throughLibrary, "f32")->Apply(constantSides);
// NOLINTEND

} // namespace
} // namespace assay::bench
