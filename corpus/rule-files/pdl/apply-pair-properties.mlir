// Only the first function is as a pair has it. Rewriting any other would be wrong.
// expect: proved
// flags: --rule pair-properties.mlir --require-change

func.func @as_written(%x: i8, %y: i8) -> i1 {
  %sum = llvm.add %x, %y overflow<nuw> : i8
  %r = llvm.icmp "uge" %sum, %x : i8
  return %r : i1
}

func.func @may_wrap(%x: i8, %y: i8) -> i1 {
  %sum = llvm.add %x, %y : i8
  %r = llvm.icmp "uge" %sum, %x : i8
  return %r : i1
}

func.func @rounds_up(%x: f32) -> f16 {
  %r = arith.truncf %x upward : f32 to f16
  return %r : f16
}

func.func @shares_a_freeze(%x: i8) -> i8 {
  %f = llvm.freeze %x : i8
  %r = llvm.and %f, %f : i8
  %zero = llvm.sub %r, %f : i8
  return %zero : i8
}
