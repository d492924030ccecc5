// A unary kind.
// expect: proved
// flags: --rule fold-elementwise-constant --require-change

func.func @negate() -> tensor<3xf32> {
  %a = arith.constant dense<[1.5, -0.0, 0x7F800000]> : tensor<3xf32>
  %empty = tensor.empty() : tensor<3xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<negf>
      ins(%a : tensor<3xf32>)
      outs(%empty : tensor<3xf32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
