// expect: proved

func.func @src_no_wrap(%x: i8, %y: i8) -> i1 {
  %sum = llvm.add %x, %y overflow<nuw> : i8
  %r = llvm.icmp "uge" %sum, %x : i8
  return %r : i1
}
func.func @tgt_no_wrap(%x: i8, %y: i8) -> i1 {
  %r = arith.constant true
  return %r : i1
}

func.func @src_nearest(%x: f32) -> f16 {
  %r = arith.truncf %x : f32 to f16
  return %r : f16
}
func.func @tgt_nearest(%x: f32) -> f16 {
  %r = llvm.fptrunc %x : f32 to f16
  return %r : f16
}

func.func @src_frozen(%x: i8) -> i8 {
  %f = llvm.freeze %x : i8
  %r = llvm.and %f, %f : i8
  return %r : i8
}
func.func @tgt_frozen(%x: i8) -> i8 {
  %r = llvm.freeze %x : i8
  return %r : i8
}
