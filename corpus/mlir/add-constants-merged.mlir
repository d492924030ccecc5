// expect: proved
func.func @src(%x: i32) -> i32 {
  %three = arith.constant 3 : i32
  %four = arith.constant 4 : i32
  %a = arith.addi %x, %three : i32
  %b = arith.addi %a, %four : i32
  return %b : i32
}
func.func @tgt(%x: i32) -> i32 {
  %seven = arith.constant 7 : i32
  %a = arith.addi %x, %seven : i32
  return %a : i32
}
