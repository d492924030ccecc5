// An argument matches any value, and an op may have more flags than the pattern.
// expect: proved
// flags: --rule pair.mlir --require-change

func.func @scale(%x: i32, %y: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %sum = arith.addi %x, %y : i32
  %r = arith.muli %sum, %eight overflow<nsw> : i32
  return %r : i32
}
