// A pair is a pattern too; see apply-pair.mlir.
// expect: proved

func.func @src(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %r = arith.muli %x, %eight : i32
  return %r : i32
}

func.func @tgt(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %r = arith.shli %x, %three : i32
  return %r : i32
}
