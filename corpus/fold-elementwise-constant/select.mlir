// A ternary kind, whose inputs have different element types.
// expect: proved
// flags: --rule fold-elementwise-constant --require-change

func.func @select() -> tensor<2xf32> {
  %a = arith.constant dense<[true, false]> : tensor<2xi1>
  %b = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %c = arith.constant dense<[3.0, 4.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2xf32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<select>
      ins(%a, %b, %c : tensor<2xi1>, tensor<2xf32>, tensor<2xf32>)
      outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}
