// One element has no value, so the whole op is left alone.
// expect: proved
// flags: --rule fold-elementwise-constant

func.func @divide() -> tensor<2xi32> {
  %a = arith.constant dense<[6, 7]> : tensor<2xi32>
  %b = arith.constant dense<[3, 0]> : tensor<2xi32>
  %empty = tensor.empty() : tensor<2xi32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<div>
      ins(%a, %b : tensor<2xi32>, tensor<2xi32>)
      outs(%empty : tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
