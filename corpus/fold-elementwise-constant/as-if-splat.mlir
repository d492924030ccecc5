// Every element gets the value of the first.
// expect: refuted
// flags: --rule fold-elementwise-constant:as-if-splat --require-change

func.func @add() -> tensor<3xf32> {
  %a = arith.constant dense<[0.1, 1.0e38, -2.0]> : tensor<3xf32>
  %b = arith.constant dense<[0.2, 3.0e38, 2.0]> : tensor<3xf32>
  %empty = tensor.empty() : tensor<3xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<add>
      ins(%a, %b : tensor<3xf32>, tensor<3xf32>)
      outs(%empty : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
