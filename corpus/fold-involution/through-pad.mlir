// The padding is negated once.
// expect: refuted
// flags: --rule fold-involution:through-pad --require-change

func.func @through_pad(%x: tensor<2xf32>, %filler: f32) -> tensor<3xf32> {
  %n = arith.negf %x : tensor<2xf32>
  %p = tensor.pad %n low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %filler : f32
  } : tensor<2xf32> to tensor<3xf32>
  %r = arith.negf %p : tensor<3xf32>
  return %r : tensor<3xf32>
}
