#include "rules/mlir/involution/table.h"

namespace assay::involutions {
namespace {

using Types = std::vector<std::string_view>;

Types integers() { return {"i8", "i1", "i16", "i32", "i64"}; }
Types floats() { return {"f32", "f16", "bf16", "f64"}; }
Types complexes() { return {"complex<f32>", "complex<f16>", "complex<bf16>", "complex<f64>"}; }

std::vector<Function> involutions() {
  return {{"arith.negf", floats()},
          {"arith.xori", integers(), {1, 0}},
          {"arith.subi", integers(), {0}},
          {"complex.neg", complexes()},
          {"complex.conj", complexes()},
          {"llvm.intr.bitreverse", integers()},
          {"llvm.intr.bswap", {"i16", "i32", "i64"}}};
}

std::vector<Function> idempotents() {
  return {floatAbsolute(),
          integerAbsolute(),
          {"math.ceil", floats()},
          {"math.floor", floats()},
          {"arith.andi", integers(), {1, 0}},
          {"arith.ori", integers(), {1, 0}},
          {"arith.maxsi", integers(), {1, 0}},
          {"arith.maxui", integers(), {1, 0}},
          {"arith.minsi", integers(), {1, 0}},
          {"arith.minui", integers(), {1, 0}}};
}

std::vector<Mover> movers() {
  return {{"vector.transpose", "vector<2x3xi8>", "vector<3x2xi8>",
           "{out} = vector.transpose {in}, [1, 0] : {from} to {to}"},
          {"vector.shape_cast", "vector<2x3xi8>", "vector<6xi8>",
           "{out} = vector.shape_cast {in} : {from} to {to}"},
          {"vector.broadcast", "vector<3xi8>", "vector<2x3xi8>",
           "{out} = vector.broadcast {in} : {from} to {to}"},
          {"vector.extract", "vector<2x3xi8>", "vector<3xi8>",
           "{out} = vector.extract {in}[1] : {to} from {from}"},
          {"vector.extract_strided_slice", "vector<4xi8>", "vector<2xi8>",
           "{out} = vector.extract_strided_slice {in} {{offsets = [1], sizes = [2], strides = [1]}}"
           " : {from} to {to}"},
          {"vector.shuffle", "vector<3xi8>", "vector<4xi8>",
           "{out} = vector.shuffle {in}, {in} [1, 5, 0, 0] : {from}, {from}"},
          {"tensor.cast", "tensor<2x3xi8>", "tensor<?x3xi8>",
           "{out} = tensor.cast {in} : {from} to {to}"},
          {"tensor.collapse_shape", "tensor<?x?xi8>", "tensor<?xi8>",
           "{out} = tensor.collapse_shape {in} [[0, 1]] : {from} into {to}"},
          {"tensor.expand_shape", "tensor<6xi8>", "tensor<2x3xi8>",
           "{out} = tensor.expand_shape {in} [[0, 1]] output_shape [2, 3] : {from} into {to}"},
          {"tensor.reshape", "tensor<2x3xi8>", "tensor<3x2xi8>",
           "%shape = arith.constant dense<[3, 2]> : tensor<2xindex>\n"
           "{out} = tensor.reshape {in}(%shape) : ({from}, tensor<2xindex>) -> {to}"},
          {"tensor.extract_slice", "tensor<?xi8>", "tensor<2xi8>",
           "{out} = tensor.extract_slice {in}[1] [2] [3] : {from} to {to}"},
          {"tensor.extract", "tensor<?xi8>", "i8",
           "%place = arith.constant 2 : index\n"
           "{out} = tensor.extract {in}[%place] : {from}"},
          {"tensor.splat", "i8", "tensor<2x3xi8>", "{out} = tensor.splat {in} : {to}"},
          {"linalg.transpose", "tensor<2x3xi8>", "tensor<3x2xi8>",
           "%empty = tensor.empty() : {to}\n"
           "{out} = linalg.transpose ins({in} : {from}) outs(%empty : {to}) permutation = [1, 0]"},
          {"linalg.broadcast", "tensor<3xi8>", "tensor<2x3xi8>",
           "%empty = tensor.empty() : {to}\n"
           "{out} = linalg.broadcast ins({in} : {from}) outs(%empty : {to}) dimensions = [0]"}};
}

} // namespace

Folding soundFolding(Law law) {
  return {law, law == Law::Involution ? involutions() : idempotents(), movers()};
}

Function floatSubtraction() { return {"arith.subf", floats(), {0}}; }
Function floatAbsolute() { return {"math.absf", floats()}; }
Function integerAbsolute() { return {"math.absi", integers()}; }

Mover padding() {
  return {"tensor.pad", "tensor<2xi8>", "tensor<3xi8>",
          "%filler = arith.constant 1 : i8\n"
          "{out} = tensor.pad {in} low[1] high[0] {{\n"
          "^bb0(%place: index):\n"
          "  tensor.yield %filler : i8\n"
          "}} : {from} to {to}"};
}

} // namespace assay::involutions
