// expect: unknown
// reason: memref<i32>

func.func @src_load(%m: memref<i32>) -> i32 {
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}
func.func @tgt_load(%m: memref<i32>) -> i32 {
  %r = arith.constant 0 : i32
  return %r : i32
}
