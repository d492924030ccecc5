// A tensor of rank 0 has one element.
// expect: proved
// flags: --rule fold-elementwise-constant --require-change

func.func @scalar() -> tensor<i8> {
  %a = arith.constant dense<100> : tensor<i8>
  %b = arith.constant dense<3> : tensor<i8>
  %empty = tensor.empty() : tensor<i8>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<mul>
      ins(%a, %b : tensor<i8>, tensor<i8>)
      outs(%empty : tensor<i8>) -> tensor<i8>
  return %r : tensor<i8>
}
