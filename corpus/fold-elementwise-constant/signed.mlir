// As an unsigned number, -2 is 254.
// expect: refuted
// flags: --rule fold-elementwise-constant:signed --require-change

func.func @divide() -> tensor<2xi8> {
  %a = arith.constant dense<[8, -2]> : tensor<2xi8>
  %b = arith.constant dense<2> : tensor<2xi8>
  %empty = tensor.empty() : tensor<2xi8>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned>
      ins(%a, %b : tensor<2xi8>, tensor<2xi8>)
      outs(%empty : tensor<2xi8>) -> tensor<2xi8>
  return %r : tensor<2xi8>
}
