#include "oracles/cases/cases.h"
#include "oracles/cases/conditions.h"

#include <fmt/format.h>

namespace assay::oracles {
namespace {

/// A letter for each axis. A window has two places along `w`, and one along `d` and `h`.
std::string tensorOf(llvm::StringRef axes, char role, const char* element) {
  std::string sizes;
  for (const char axis : axes) {
    const bool isWindowed = llvm::is_contained({'d', 'h', 'w'}, axis);
    const int size = axis == 'w'   ? (role == 'i' ? 6 : 2)
                     : isWindowed  ? (role == 'o' ? 1 : 2)
                     : axis == 'n' ? 1
                     : axis == 'k' ? 3
                                   : 2;
    sizes += fmt::format("{}x", size);
  }
  return fmt::format("tensor<{}{}>", sizes, element);
}

/// A named operation on two operands, and the axes of those and of its result.
struct Named {
  const char* names;
  const char* input;
  const char* filter;
  const char* output;
};

constexpr Named named[] = {
    {"dot", "k", "k", ""},
    {"matvec", "mk", "k", "m"},
    {"vecmat", "k", "km", "m"},
    {"(matmul|quantized_matmul)", "mk", "kf", "mf"},
    {"mmt4d", "mkmc", "nkfc", "mnmf"},
    {"batch_matvec", "bmk", "bk", "bm"},
    {"batch_vecmat", "bk", "bkm", "bm"},
    {"(batch_matmul|quantized_batch_matmul)", "bmk", "bkf", "bmf"},
    {"batch_mmt4d", "bnkmc", "bnkfc", "bnnmf"},
    {"batch_reduce_matmul", "bmk", "bkf", "mf"},
    {"conv_1d_ncw_fcw", "ncw", "fcw", "nfw"},
    {"conv_1d_nwc_wcf", "nwc", "wcf", "nwf"},
    {"conv_2d_nchw_fchw(|_q)", "nchw", "fchw", "nfhw"},
    {"conv_2d_ngchw_(fgchw|gfchw|gfchw_q)", "ngchw", "gfchw", "ngfhw"},
    {"conv_2d_nhwc_fhwc(|_q)", "nhwc", "fhwc", "nhwf"},
    {"conv_2d_nhwc_hwcf(|_q)", "nhwc", "hwcf", "nhwf"},
    {"conv_2d_nhwgc_gfhwc(|_q)", "nhwgc", "gfhwc", "nhwgf"},
    {"conv_3d_ncdhw_fcdhw", "ncdhw", "fcdhw", "nfdhw"},
    {"conv_3d_ndhwc_dhwcf(|_q)", "ndhwc", "dhwcf", "ndhwf"},
    {"depthwise_conv_1d_ncw_cw", "ncw", "cw", "ncw"},
    {"depthwise_conv_1d_nwc_wc", "nwc", "wc", "nwc"},
    {"depthwise_conv_1d_nwc_wcm", "nwc", "wcm", "nwcm"},
    {"depthwise_conv_2d_nchw_chw", "nchw", "chw", "nchw"},
    {"depthwise_conv_2d_nhwc_hwc(|_q)", "nhwc", "hwc", "nhwc"},
    {"depthwise_conv_2d_nhwc_hwcm(|_q)", "nhwc", "hwcm", "nhwcm"},
    {"depthwise_conv_3d_ncdhw_cdhw", "ncdhw", "cdhw", "ncdhw"},
    {"depthwise_conv_3d_ndhwc_dhwc", "ndhwc", "dhwc", "ndhwc"},
    {"depthwise_conv_3d_ndhwc_dhwcm", "ndhwc", "dhwcm", "ndhwcm"},
    {"pooling_ncw_(max|sum)", "ncw", "w", "ncw"},
    {"pooling_nwc_(max|min|sum|max_unsigned|min_unsigned)", "nwc", "w", "nwc"},
    {"pooling_nchw_(max|sum)", "nchw", "hw", "nchw"},
    {"pooling_nhwc_(max|min|sum|max_unsigned|min_unsigned)", "nhwc", "hw", "nhwc"},
    {"pooling_ndhwc_(max|min|sum)", "ndhwc", "dhw", "ndhwc"},
};

Case caseOf(const std::string& name, const Named& axes) {
  const std::string input = tensorOf(axes.input, 'i', "$E");
  const std::string filter = tensorOf(axes.filter, 'f', "$E");
  const std::string output = tensorOf(axes.output, 'o', "i32");
  const unsigned windowed = llvm::count_if(llvm::StringRef(axes.filter), [](char axis) {
    return llvm::is_contained({'d', 'h', 'w'}, axis);
  });
  const std::string steps =
      windowed == 0 ? ""
                    : fmt::format("{{strides = dense<3> : tensor<{0}xi64>, dilations = "
                                  "dense<[{1}2]> : tensor<{0}xi64>}}",
                                  windowed, std::string("1, 1, ", std::size_t{3} * (windowed - 1)));
  const bool isQuantised = name.ends_with("_q") || name.starts_with("quantized");
  return {fmt::format("(%a: {}, %b: {}, %c: {}, %d: i32, %e: i32) -> {}", input, filter, output,
                      output),
          fmt::format("linalg.{} {} ins(%a, %b{} : {}, {}{}) outs(%c : {}) -> {}", name, steps,
                      isQuantised ? ", %d, %e" : "", input, filter, isQuantised ? ", i32, i32" : "",
                      output, output),
          {"i8 i32"},
          {.spread = Spread::Untried}};
}

} // namespace

Cases mlirLinalgCases() {
  const char* unary = "($a, $c) -> $T";
  const char* binary = "($a, $b, $c) -> $T";
  const std::string ofOne = " ins(%a : $T) outs(%c : $T) -> $T";
  const std::string ofTwo = " ins(%a, %b : $T, $T) outs(%c : $T) -> $T";
  const Types floats{usualFloats, "t2"};
  const Types integers{usualIntegers, "t2x3"};
  const Rules traced{.spread = Spread::Traced};
  const Rules moves{.spread = Spread::Traced, .keepsNans = true};
  const Rules untried{.spread = Spread::Untried};
  const Rules uninterpreted{.open = always, .spread = Spread::Untried};
  const auto relayout = [](const char* script) {
    return Rules{.spread = Spread::Traced, .keepsNans = true, .lowering = script};
  };
  const std::string generic =
      "linalg.generic {iterator_types = [\"parallel\", \"reduction\"], indexing_maps = [";
  Cases cases{
      {unary, "linalg.(abs|ceil|floor|negf|reciprocal|round|rsqrt|sqrt|square|copy)" + ofOne,
       floats, untried},
      {unary, "linalg.(erf|exp|log|tanh)" + ofOne, floats, uninterpreted},
      {binary, "linalg.powf" + ofTwo, floats, uninterpreted},
      {binary, "linalg.(add|sub|mul|div|max|min)" + ofTwo, floats, untried},
      {binary,
       "linalg.(add|sub|mul|max|min|elementwise kind=#linalg.elementwise_kind<sub>)" + ofTwo,
       integers, traced},
      {binary,
       "linalg.div_unsigned" + ofTwo,
       {usualIntegers, "t2"},
       {.undefined = dividesBadly, .spread = Spread::Untried}},
      {"($m, $a, $b, $c) -> $T",
       "linalg.select ins(%m, %a, %b : $<i1>, $T, $T) outs(%c : $T) -> $T",
       integers,
       {.spread = Spread::Selected}},
      {binary, "linalg.map { arith.subi } ins(%a, %b : $T, $T) outs(%c : $T)", integers, traced},
      {"(%a: $E, $c) -> $T", "linalg.fill ins(%a : $E) outs(%c : $T) -> $T", integers, moves},
      {"(%a: i32, $c) -> $T",
       "%l = arith.constant -1.0 : f64; %h = arith.constant 9.0 : f64;"
       "linalg.fill_rng_2d ins(%l, %h, %a : f64, f64, i32) outs(%c : $T) -> $T",
       {"f32", "t2x2"},
       untried},
      {"($a, %c: tensor<3x4x2x$E>) -> tensor<3x4x2x$E>",
       "linalg.transpose ins(%a : $T) outs(%c : tensor<3x4x2x$E>) permutation = [1, 2, 0]",
       {anyLane, "t2x3x4"},
       moves},
      {"(%a: tensor<2x$E>, $c) -> $T",
       "linalg.broadcast ins(%a : tensor<2x$E>) outs(%c : $T) dimensions = [1]", integers, moves},
      {"($a, %c: tensor<3x$E>) -> tensor<3x$E>",
       "linalg.reduce { arith.(addf|subf) } ins(%a : $T) outs(%c : tensor<3x$E>) dimensions = [0]",
       {usualFloats, "t3x3"},
       traced},
      {binary, "linalg.matmul" + ofTwo, {usualFloats, "t2x2"}, traced},
      {binary,
       "linalg.contract indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> "
       "(j, k)>, affine_map<(i, j, k) -> (i, j)>]" +
           ofTwo,
       {usualIntegers, "t2x2"},
       traced},
      {"($a, $b, %c: tensor<1x$E>) -> tensor<1x$E>",
       "linalg.conv_1d ins(%a, %b : $T, $T) outs(%c : tensor<1x$E>) -> tensor<1x$E>",
       {"i8", "t3"},
       traced},
      {"($a, $b, %c: tensor<1x1x$E>) -> tensor<1x1x$E>",
       "linalg.conv_2d ins(%a, %b : $T, $T) outs(%c : tensor<1x1x$E>) -> tensor<1x1x$E>", integers,
       traced},
      {"($a, $b, %c: tensor<1x1x1x$E>) -> tensor<1x1x1x$E>",
       "linalg.conv_3d ins(%a, %b : $T, $T) outs(%c : tensor<1x1x1x$E>) -> tensor<1x1x1x$E>",
       {"i8", "t2x2x2"},
       traced},

      // Several points write each element, and each step shows the order of those before it.
      {"($a, %c: tensor<4x$E>) -> tensor<4x$E>",
       generic + "affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>]} ins(%a : $T) "
                 "outs(%c : tensor<4x$E>) {"
                 "^step(%x: $E, %s: $E): %j = linalg.index 1 : index %t = arith.addi %s, %s : $E "
                 "%u = arith.addi %t, %x : $E "
                 "%v = arith.addi %u, %j : $E linalg.yield %v : $E } -> tensor<4x$E>",
       {"index", "t2x3"},
       traced},
      {"($a, %c: tensor<2x$E>, %n: index) -> tensor<2x$E>",
       "%x = tensor.extract_slice %a[0, 0][2, %n][1, 1] : $T to tensor<2x?x$E>;"
       "linalg.reduce { arith.subi } ins(%x : tensor<2x?x$E>) outs(%c : tensor<2x$E>) dimensions = "
       "[1]",
       integers,
       {.undefined = [](const Place& at) { return isOutside(at['n'], 0, 3); },
        .spread = Spread::Traced}},

      {"($a, %b: $E, %c: tensor<2x2x3x2x$E>) -> tensor<2x2x3x2x$E>",
       "linalg.pack %a padding_value(%b : $E) outer_dims_perm = [(0, 1|1, 0)] "
       "inner_dims_pos = [1, 0] inner_tiles = [3, 2] into %c : $T -> tensor<2x2x3x2x$E>",
       {anyLane, "t3x5"},
       relayout(
           R"(%op = transform.structured.match ops{["linalg.pack"]} in %f : (!transform.any_op) -> !transform.op<"linalg.pack">
                   %new:3 = transform.structured.lower_pack %op : (!transform.op<"linalg.pack">) -> (!transform.op<"tensor.pad">,
                     !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">))")},
      {"(%a: tensor<2x2x3x2x$E>, $c) -> $T",
       "linalg.unpack %a outer_dims_perm = [(0, 1|1, 0)] inner_dims_pos = [1, 0] inner_tiles = [3, "
       "2] "
       "into %c : tensor<2x2x3x2x$E> -> $T",
       {anyLane, "t3x5"},
       relayout(
           R"(%op = transform.structured.match ops{["linalg.unpack"]} in %f : (!transform.any_op) -> !transform.op<"linalg.unpack">
                   %new:4 = transform.structured.lower_unpack %op : (!transform.op<"linalg.unpack">) -> (!transform.op<"tensor.empty">,
                     !transform.op<"linalg.transpose">, !transform.op<"tensor.collapse_shape">, !transform.op<"tensor.extract_slice">))")},
  };
  for (const Named& operation : named)
    for (const std::string& name : alternativesOf(operation.names))
      cases.push_back(caseOf(name, operation));
  return cases;
}

} // namespace assay::oracles
