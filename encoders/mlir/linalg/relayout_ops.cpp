/// `linalg.pack` and `linalg.unpack`, each as a reshape, a transposition and padding or a slice.

#include "encoders/mlir/site.h"
#include "encoders/semantics/tensor/moves.h"

namespace assay {
namespace {

/// The plain tensor in whole tiles, and how that relates to the packed one.
struct Tiling {
  Shape padded;
  Shape tiles; ///< For each plain axis; null if it is not tiled.
  /// The axes of the packed tensor in the order that has each tile after its outer axis.
  llvm::SmallVector<std::int64_t> order;
  Shape split; ///< Their sizes in that order.
  std::vector<AxisGroup> groups;
};

Tiling tilingOf(Site& site, ShapeRef packed, mlir::ValueRange dynamicTiles) {
  const Shape tiles = site.indices("static_inner_tiles", dynamicTiles);
  const llvm::SmallVector<std::int64_t> tiled = site.integers("inner_dims_pos");
  const llvm::SmallVector<std::int64_t> outer = site.integers("outer_dims_perm");
  const std::int64_t rank = packed.size() - tiles.size();
  Tiling tiling;
  for (std::int64_t axis = 0; axis < rank; ++axis) {
    tiling.order.push_back(outer.empty() ? axis : llvm::find(outer, axis) - outer.begin());
    Shape sizes{packed[tiling.order.back()]};
    if (const std::size_t nth = llvm::find(tiled, axis) - tiled.begin(); nth < tiled.size()) {
      site.undefinedIf(sle(tiles[nth], site.constant(0)), "has a tile size that is not positive");
      tiling.order.push_back(rank + nth);
      sizes.push_back(site.sameSize(packed[rank + nth], tiles[nth]));
    }
    site.run().overflowsIf(site.run().radix().overflows(sizes));
    tiling.padded.push_back(site.run().radix().count(sizes));
    tiling.tiles.push_back(sizes.size() > 1 ? sizes.back() : Term());
    tiling.split.append(sizes);
    tiling.groups.push_back({1, static_cast<unsigned>(sizes.size())});
  }
  return tiling;
}

/// It is UB unless the tiles cover the plain tensor, with none to spare. Returns its shape.
Shape requireCover(Site& site, const Tiling& tiling, ShapeRef plain, bool mayPad) {
  Shape shape(plain);
  // This follows from the rest, but takes a solver long to find if the tiles are dynamic.
  const Term* outer = tiling.split.begin();
  for (auto [size, tile] : llvm::zip_equal(plain, tiling.tiles)) {
    if (tile && !tile.isConstant())
      site.sameSize(*outer, udiv(size + tile - site.constant(1), tile));
    outer += tile ? 2 : 1;
  }
  for (auto [size, padded, tile] : llvm::zip_equal(shape, tiling.padded, tiling.tiles))
    if (tile && mayPad) {
      site.undefinedIf(ult(padded, size) | ule(tile, padded - size), "has sizes that do not match");
    } else {
      site.sameSize(size, padded);
      size = padded;
    }
  return shape;
}

Tensors encodePack(Site& site) {
  TensorRun& run = site.run();
  const ShapeRef packed = site.operand(1).shape();
  const Tiling tiling = tilingOf(site, packed, site.segment(3));
  const Tensors padding = site.scope()[site.segment(2)];
  const Shape shape = requireCover(site, tiling, site.operand(0).shape(), !padding.empty());
  Tensor plain = site.operand(0).withShape(shape);
  if (!padding.empty())
    plain = insertSlice(run, plain, splat(run, tiling.padded, padding.front().scalar()),
                        Window::contiguous(Shape(shape.size(), site.constant(0)), shape));
  return {rearrange(run, reshape(run, plain, tiling.split, tiling.groups), Shape(packed),
                    tiling.order)};
}

Tensors encodeUnpack(Site& site) {
  TensorRun& run = site.run();
  Tiling tiling = tilingOf(site, site.operand(0).shape(), site.op().getOperands().drop_front(2));
  const Shape shape = requireCover(site, tiling, site.operand(1).shape(), /*mayPad=*/true);
  for (AxisGroup& group : tiling.groups)
    std::swap(group.from, group.to);
  const Tensor split = transpose(run, site.operand(0), tiling.order).withShape(tiling.split);
  return {reshape(run, split, tiling.padded, tiling.groups).withShape(shape)};
}

constexpr OpRow rows[] = {{"linalg.pack", encodePack}, {"linalg.unpack", encodeUnpack}};

} // namespace

OpTable relayoutOps() { return rows; }

} // namespace assay
