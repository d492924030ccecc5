// A maximum with a constant, around a slice of a large tensor.
// expect: proved
// flags: --rule fold-idempotent --require-change

func.func @clamp(%x: tensor<4096xi32>) -> tensor<1024xi32> {
  %zeros = arith.constant dense<0> : tensor<4096xi32>
  %fewer = arith.constant dense<0> : tensor<1024xi32>
  %a = arith.maxsi %x, %zeros : tensor<4096xi32>
  %s = tensor.extract_slice %a[3] [1024] [4] : tensor<4096xi32> to tensor<1024xi32>
  %r = arith.maxsi %s, %fewer : tensor<1024xi32>
  return %r : tensor<1024xi32>
}
