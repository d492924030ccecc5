#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

bool leavesMatrix(const Place& at) { return isOutside(at['i'], 0, 2) || isOutside(at['j'], 0, 3); }

/// Of `%n` elements from `%i` on, in steps of `%k`, among six.
bool sliceLeaves(const Place& at) {
  const llvm::APSInt last = at['i'].s() + (at['n'].s() * at['k'].s()) - at['k'].s();
  return at['n'].s() == 0 ? isOutside(at['i'], 0, 6)
                          : at['n'].s() < 0 || isOutside(at['i'], 0, 5) || last < 0 || last > 5;
}

/// `%x` is the first `%n` rows of `%a`, whose number is then not known to the encoder. The body
/// makes `%y` of `type`, whose element at `%i` and `%j` is returned.
Case onRows(const std::string& body, const char* type, Condition isOutsideResult) {
  return {"($a, %b: $E, %n: index, %i: index, %j: index) -> $E",
          fmt::format("%x = tensor.extract_slice %a[0, 0][%n, 4][1, 1] : $T to tensor<?x4x$E>; {}; "
                      "tensor.extract %y[%i, %j] : {}",
                      body, type),
          {"i8 f32", "t3x4"},
          {.undefined = isOutsideResult, .spread = Spread::Traced, .keepsNans = true}};
}

/// For a result of `RowFactor * n + MoreRows` by `Columns`.
template <int RowFactor, int MoreRows, int Columns> bool leavesResult(const Place& at) {
  return isOutside(at['n'], 0, 3) || isOutside(at['j'], 0, Columns - 1) ||
         isOutside(at['i'], 0, (RowFactor * at['n'].bits.getSExtValue()) + MoreRows - 1);
}

} // namespace

Cases mlirTensorCases() {
  const Types matrix{anyLane, "t3x4"};
  const Types six{anyLane, "t6"};
  const Rules moves{.spread = Spread::Traced, .keepsNans = true};
  const Rules indexed{.undefined = leavesMatrix, .spread = Spread::Traced, .keepsNans = true};
  return {
      {"($a, %i: index, %j: index) -> $E", "tensor.extract %a[%i, %j] : $T", matrix, indexed},
      {"($a, %b: $E, %i: index, %j: index) -> $T", "tensor.insert %b into %a[%i, %j] : $T", matrix,
       indexed},
      {"(%a: $E, %b: $E) -> $T",
       "tensor.from_elements %a, %b, %b, %a, %a, %a : $T",
       {anyLane, "t2x3"},
       moves},
      {"(%a: $E) -> $T", "tensor.splat %a : $T", matrix, moves},
      {"($a) -> $T",
       "%e = tensor.empty() : $T; tensor.insert_slice %a into %e[0][6][1] : $T into $T", six,
       moves},
      {"($a, %i: index) -> index",
       "%x = tensor.cast %a : $T to tensor<?x?x$E>; tensor.dim %x, %i : tensor<?x?x$E>",
       matrix,
       {.undefined = [](const Place& at) { return isOutside(at['i'], 0, 1); },
        .spread = Spread::Traced}},
      {"($a) -> index", "tensor.rank %a : $T", matrix, moves},
      {"($a) -> $<i$W>",
       "tensor.bitcast %a : $T to $<i$W>",
       {usualFloats, "t3"},
       {.restated = "arith.bitcast %a : $T to $<i$W>"}}, // It has no lowering.
      {"(%a: index) -> $T",
       "tensor.generate { ^at(%i: index, %j: index): %x = arith.muli %i, %a : index "
       "%y = arith.addi %x, %j : index tensor.yield %y : index } : $T",
       {"index", "t2x3"}},

      {"($a) -> tensor<2x2x$E>",
       "tensor.extract_slice %a[(1, 0|0, 1)][2, 2][1, 2] : $T to tensor<2x2x$E>", matrix, moves},
      {"($a) -> tensor<3x$E>",
       "tensor.extract_slice %a[0, 1][(3, 1|1, 3)][1, 1] : $T to tensor<3x$E>", matrix, moves},
      {"($a, %b: tensor<3x$E>) -> $T",
       "tensor.insert_slice %b into %a[0, 1][(3, 1|1, 3)][1, 1] : tensor<3x$E> into $T", matrix,
       moves},
      {"($a, $b, %i: index, %n: index, %k: index) -> $T",
       "%x = tensor.extract_slice %a[%i][%n][%k] : $T to tensor<?x$E>;"
       "tensor.insert_slice %x into %b[0][%n][1] : tensor<?x$E> into $T",
       six,
       {.undefined = [](const Place& at) { return sliceLeaves(at) || at['n'].s() > 6; },
        .spread = Spread::Traced,
        .keepsNans = true}},
      {"($a, $b, %i: index, %n: index, %k: index) -> $T",
       "%x = tensor.extract_slice %a[0][%n][1] : $T to tensor<?x$E>;"
       "tensor.insert_slice %x into %b[%i][%n][%k] : tensor<?x$E> into $T",
       six,
       {.undefined =
            [](const Place& at) {
              return sliceLeaves(at) || (at['k'].s() == 0 && at['n'].s() > 1);
            },
        .spread = Spread::Traced,
        .keepsNans = true}},
      {"($a, %i: index) -> tensor<2x$E>",
       "tensor.extract_slice %a[%i][2][1] : $T to tensor<2x$E>",
       six,
       {.undefined = [](const Place& at) { return isOutside(at['i'], 0, 4); },
        .spread = Spread::Traced,
        .keepsNans = true}},
      {"($a, %b: tensor<3x1x$E>) -> tensor<3x9x$E>",
       "tensor.concat dim(1) %a, %b, %a : ($T, tensor<3x1x$E>, $T) -> tensor<3x9x$E>", matrix,
       moves},
      {"($a, %b: $E) -> tensor<4x7x$E>",
       "tensor.pad %a low[1, 2] high[0, 1] { ^at(%i: index, %j: index): tensor.yield %b : $E } : "
       "$T to tensor<4x7x$E>",
       matrix, moves},
      {"($a) -> tensor<5xindex>",
       "tensor.pad %a low[2] high[1] { ^at(%i: index): tensor.yield %i : index } : $T to "
       "tensor<5xindex>",
       {"index", "t2"},
       moves},
      {"($a) -> tensor<12x$E>", "tensor.collapse_shape %a [[0, 1]] : $T into tensor<12x$E>", matrix,
       moves},
      {"($a) -> tensor<3x2x2x$E>",
       "tensor.expand_shape %a [[0], [1, 2]] output_shape [3, 2, 2] : $T into tensor<3x2x2x$E>",
       matrix, moves},
      {"($a) -> tensor<2x6x$E>",
       "%s = arith.constant dense<[2, 6]> : tensor<2xindex>; tensor.reshape %a(%s) : ($T, "
       "tensor<2xindex>) -> tensor<2x6x$E>",
       matrix, moves},
      {"($a, %k: tensor<2x1xindex>) -> tensor<2x3x$E>",
       "tensor.gather %a[%k] gather_dims([1]) : ($T, tensor<2x1xindex>) -> tensor<2x3x$E>",
       matrix,
       {.undefined = [](const Place& at) { return isOutside(at['k'], 0, 3); },
        .spread = Spread::Traced,
        .keepsNans = true,
        .restated = // It has no lowering.
        "%z = arith.constant 0 : index; tensor.generate { ^at(%i: index, %j: index): %c = "
        "tensor.extract %k[%i, %z] : tensor<2x1xindex> "
        "%e = tensor.extract %a[%j, %c] : $T tensor.yield %e : $E } : tensor<2x3x$E>"}},

      onRows("%y = tensor.concat dim(0) %x, %a : (tensor<?x4x$E>, $T) -> tensor<?x4x$E>",
             "tensor<?x4x$E>", leavesResult<1, 3, 4>),
      onRows("%y = tensor.pad %x low[%n, 1] high[1, 0] { ^at(%r: index, %c: index): tensor.yield "
             "%b : $E } : tensor<?x4x$E> to tensor<?x5x$E>",
             "tensor<?x5x$E>", leavesResult<2, 1, 5>),
      onRows("%l = tensor.collapse_shape %x [[0, 1]] : tensor<?x4x$E> into tensor<?x$E>; %k = "
             "arith.addi %n, %n : index;"
             "%y = tensor.expand_shape %l [[0, 1]] output_shape [%k, 2] : tensor<?x$E> into "
             "tensor<?x2x$E>",
             "tensor<?x2x$E>", leavesResult<2, 0, 2>),
      onRows("%y = tensor.splat %b[%n] : tensor<?x2x$E>", "tensor<?x2x$E>", leavesResult<1, 0, 2>),
  };
}

} // namespace assay::oracles
