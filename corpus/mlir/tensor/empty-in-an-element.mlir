// expect: refuted
// Both reads see one element, so the source returns 0.

func.func @src(%n: index) -> i8 {
  %c0 = arith.constant 0 : index
  %t = tensor.generate {
  ^bb0(%i: index):
    %e = tensor.empty() : tensor<1xi8>
    %v = tensor.extract %e[%c0] : tensor<1xi8>
    tensor.yield %v : i8
  } : tensor<1xi8>
  %a = tensor.extract %t[%c0] : tensor<1xi8>
  %b = tensor.extract %t[%n] : tensor<1xi8>
  %r = arith.subi %a, %b : i8
  return %r : i8
}

func.func @tgt(%n: index) -> i8 {
  %c0 = arith.constant 0 : index
  %e = tensor.empty() : tensor<1xi8>
  %f = tensor.empty() : tensor<1xi8>
  %g = tensor.empty() : tensor<1xi8>
  %h = tensor.extract %e[%c0] : tensor<1xi8>
  %a = tensor.extract %f[%c0] : tensor<1xi8>
  %b = tensor.extract %g[%c0] : tensor<1xi8>
  %r = arith.subi %a, %b : i8
  return %r : i8
}
