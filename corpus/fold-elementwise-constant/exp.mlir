// No IR says how exact exp is, so the proof prints an assumption.
// expect: proved
// flags: --rule fold-elementwise-constant --require-change

func.func @exp() -> tensor<2xf32> {
  %a = arith.constant dense<[0.0, 1.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<exp>
      ins(%a : tensor<2xf32>)
      outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
