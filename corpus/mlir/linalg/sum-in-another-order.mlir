// flags: --unroll 3
// expect: bounded
// reason: dynamic sizes

func.func @src_reversed(%t: tensor<?xi32>, %o: tensor<i32>) -> tensor<i32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xi32>
  %c1 = arith.constant 1 : index
  %last = arith.subi %n, %c1 : index
  %u = tensor.extract_slice %t[%last] [%n] [-1] : tensor<?xi32> to tensor<?xi32>
  %r = linalg.reduce { arith.addi } ins(%u : tensor<?xi32>) outs(%o : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}
func.func @tgt_reversed(%t: tensor<?xi32>, %o: tensor<i32>) -> tensor<i32> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<?xi32>) outs(%o : tensor<i32>) dimensions = [0]
  return %r : tensor<i32>
}
