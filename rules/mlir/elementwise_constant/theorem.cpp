#include "rules/mlir/elementwise_constant/theorem.h"

#include "encoders/term/build.h"
#include "rules/mlir/statement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <llvm/ADT/STLExtras.h>

namespace assay::elementwise_constants {
namespace {

Obligation stateOffsets(Graph& graph, unsigned rank, Flaw flaw) {
  Statement statement(graph);
  const llvm::SmallVector<Term> sizes = statement.numbers("sizes", rank);
  const llvm::SmallVector<Term> position = statement.numbers("position", rank);
  for (auto [index, size] : llvm::zip_equal(position, sizes))
    statement.assume(ult(index, size));
  for (const Axes& axes : allMaps(rank)) {
    Term rowMajor = zeroLike(sizes.front());
    for (unsigned axis : axes)
      rowMajor = rowMajor * sizes[axis] + position[axis];
    Term strided = zeroLike(sizes.front());
    for (auto [index, stride] : llvm::zip_equal(position, stridesOf(axes, sizes, flaw)))
      strided = strided + index * stride;
    statement.claim(fmt::format("the offset under the map [{}]", fmt::join(axes, ", ")),
                    definedLane(rowMajor), definedLane(strided));
  }
  return std::move(statement).finish();
}

} // namespace

std::vector<Axes> allMaps(unsigned rank) {
  std::vector<Axes> maps(1);
  for (size_t shorter = 0; shorter < maps.size(); ++shorter) {
    for (unsigned axis = 0; axis < rank; ++axis) {
      if (llvm::is_contained(maps[shorter], axis))
        continue;
      Axes longer = maps[shorter];
      longer.push_back(axis);
      maps.push_back(std::move(longer));
    }
  }
  return maps;
}

void addTheorems(ProofPlan& plan, Flaw flaw) {
  for (unsigned rank = 1; rank <= 4; ++rank)
    plan.theorems.push_back(
        {fmt::format("offsets at rank {}", rank),
         [=](Graph& graph, const EncodingOptions&) { return stateOffsets(graph, rank, flaw); }});
}

} // namespace assay::elementwise_constants
