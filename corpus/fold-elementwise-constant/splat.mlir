// Splats fold to a splat, whatever their size.
// expect: proved
// flags: --rule fold-elementwise-constant --require-change

func.func @splat() -> tensor<100000x100000xi32> {
  %a = arith.constant dense<3> : tensor<100000x100000xi32>
  %b = arith.constant dense<4> : tensor<100000x100000xi32>
  %empty = tensor.empty() : tensor<100000x100000xi32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<add>
      ins(%a, %b : tensor<100000x100000xi32>, tensor<100000x100000xi32>)
      outs(%empty : tensor<100000x100000xi32>) -> tensor<100000x100000xi32>
  return %r : tensor<100000x100000xi32>
}
