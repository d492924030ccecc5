#include "rules/mlir/nd_vector/table.h"

namespace assay::nd_vectors {

std::vector<Lowering> lowerings(Flaw flaw) {
  using enum Attributes;
  const Signature integer{{"i8"}, "i8"};
  const Signature integers{{"i8", "i8"}, "i8"};
  const Signature real{{"f32"}, "f32"};
  const Signature reals{{"f32", "f32"}, "f32"};
  const bool swapped = flaw == Flaw::SwappedExtensions;
  return {{"arith.addi", "llvm.add", integers, Overflow},
          {"arith.subi", "llvm.sub", integers, Overflow},
          {"arith.muli", "llvm.mul", integers, Overflow},
          {"arith.divsi", "llvm.sdiv", integers, Exact},
          {"arith.divui", "llvm.udiv", integers, Exact},
          {"arith.remsi", "llvm.srem", integers},
          {"arith.remui", "llvm.urem", integers},
          {"arith.andi", "llvm.and", integers},
          {"arith.ori", "llvm.or", integers},
          {"arith.xori", "llvm.xor", integers},
          {"arith.shli", "llvm.shl", integers, Overflow},
          {"arith.shrsi", "llvm.ashr", integers, Exact},
          {"arith.shrui", "llvm.lshr", integers, Exact},
          {"arith.maxsi", "llvm.intr.smax", integers},
          {"arith.maxui", "llvm.intr.umax", integers},
          {"arith.minsi", "llvm.intr.smin", integers},
          {"arith.minui", "llvm.intr.umin", integers},
          {"math.absi", "llvm.intr.abs", integer, None, "is_int_min_poison"},
          {"math.ctlz", "llvm.intr.ctlz", integer, None, "is_zero_poison"},
          {"math.cttz", "llvm.intr.cttz", integer, None, "is_zero_poison"},
          {"math.ctpop", "llvm.intr.ctpop", integer},

          {"arith.addf", "llvm.fadd", reals, FastMath},
          {"arith.subf", "llvm.fsub", reals, FastMath},
          {"arith.mulf", "llvm.fmul", reals, FastMath},
          {"arith.divf", "llvm.fdiv", reals, FastMath},
          {"arith.remf", "llvm.frem", reals, FastMath},
          {"arith.negf", "llvm.fneg", real, FastMath},
          {"arith.maximumf", "llvm.intr.maximum", reals, FastMath},
          {"arith.minimumf", "llvm.intr.minimum", reals, FastMath},
          {"arith.maxnumf", "llvm.intr.maxnum", reals, FastMath},
          {"arith.minnumf", "llvm.intr.minnum", reals, FastMath},
          {"math.absf", "llvm.intr.fabs", real, FastMath},
          {"math.copysign", "llvm.intr.copysign", reals, FastMath},
          {"math.fma", "llvm.intr.fma", {{"f32", "f32", "f32"}, "f32"}, FastMath},
          {"math.sqrt", "llvm.intr.sqrt", real, FastMath},
          {"math.ceil", "llvm.intr.ceil", real, FastMath},
          {"math.floor", "llvm.intr.floor", real, FastMath},
          {"math.round", "llvm.intr.round", real, FastMath},
          {"math.roundeven", "llvm.intr.roundeven", real, FastMath},
          {"math.trunc", "llvm.intr.trunc", real, FastMath},
          {"math.exp", "llvm.intr.exp", real, FastMath},
          {"math.exp2", "llvm.intr.exp2", real, FastMath},
          {"math.log", "llvm.intr.log", real, FastMath},
          {"math.log2", "llvm.intr.log2", real, FastMath},
          {"math.log10", "llvm.intr.log10", real, FastMath},
          {"math.sin", "llvm.intr.sin", real, FastMath},
          {"math.cos", "llvm.intr.cos", real, FastMath},
          {"math.powf", "llvm.intr.pow", reals, FastMath},

          {"arith.extsi", swapped ? "llvm.zext" : "llvm.sext", {{"i8"}, "i32"}},
          {"arith.extui", swapped ? "llvm.sext" : "llvm.zext", {{"i8"}, "i32"}},
          {"arith.trunci", "llvm.trunc", {{"i32"}, "i8"}, Overflow},
          {"arith.extf", "llvm.fpext", {{"f16"}, "f32"}},
          {"arith.truncf", "llvm.fptrunc", {{"f32"}, "f16"}},
          {"arith.sitofp", "llvm.sitofp", {{"i8"}, "f32"}},
          {"arith.uitofp", "llvm.uitofp", {{"i8"}, "f32"}},
          {"arith.fptosi", "llvm.fptosi", {{"f32"}, "i8"}},
          {"arith.fptoui", "llvm.fptoui", {{"f32"}, "i8"}},
          {"arith.bitcast", "llvm.bitcast", {{"f32"}, "i32"}},
          {"arith.cmpi", "llvm.icmp", {{"i8", "i8"}, "i1"}, IntegerPredicate},
          {"arith.cmpf", "llvm.fcmp", {{"f32", "f32"}, "i1"}, FloatPredicate},
          {"arith.select", "llvm.select", {{"i1", "f32", "f32"}, "f32"}}};
}

} // namespace assay::nd_vectors
