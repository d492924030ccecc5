// flags: --passes convert-elementwise-to-linalg,linalg-fold-unit-extent-dims
// expect: proved

func.func @add(%a: tensor<1x?x1xf32>, %b: tensor<1x?x1xf32>) -> tensor<1x?x1xf32> {
  %r = arith.addf %a, %b : tensor<1x?x1xf32>
  return %r : tensor<1x?x1xf32>
}
