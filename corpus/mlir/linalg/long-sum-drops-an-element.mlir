// Any poison or NaN among the 400 elements would hide the difference.
// expect: refuted

func.func @src(%x: tensor<400xf32>, %start: tensor<f32>) -> tensor<f32> {
  %r = linalg.reduce { arith.addf } ins(%x : tensor<400xf32>) outs(%start : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}

func.func @tgt(%x: tensor<400xf32>, %start: tensor<f32>) -> tensor<f32> {
  %most = tensor.extract_slice %x[1] [399] [1] : tensor<400xf32> to tensor<399xf32>
  %r = linalg.reduce { arith.addf } ins(%most : tensor<399xf32>) outs(%start : tensor<f32>) dimensions = [0]
  return %r : tensor<f32>
}
