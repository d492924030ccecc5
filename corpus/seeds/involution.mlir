// flags: --rule fold-involution --require-change

func.func @negate(%x: vector<3xf32>, %y: vector<3xf32>) -> vector<3xf32> {
  %n = arith.negf %x : vector<3xf32>
  %s = vector.shuffle %n, %y [2, 0, 1] : vector<3xf32>, vector<3xf32>
  %r = arith.negf %s : vector<3xf32>
  return %r : vector<3xf32>
}

func.func @mask(%x: vector<3xi8>) -> vector<3xi8> {
  %key = arith.constant dense<5> : vector<3xi8>
  %n = arith.xori %x, %key : vector<3xi8>
  %s = vector.shuffle %n, %n [2, 0, 1] : vector<3xi8>, vector<3xi8>
  %r = arith.xori %s, %key : vector<3xi8>
  return %r : vector<3xi8>
}

func.func @shift(%x: f32) -> f32 {
  %one = arith.constant 1.0 : f32
  %n = arith.addf %one, %x : f32
  %r = arith.addf %one, %n : f32
  return %r : f32
}

func.func @reverse(%x: vector<3xi8>) -> vector<3xi8> {
  %n = vector.shuffle %x, %x [2, 1, 0] : vector<3xi8>, vector<3xi8>
  %s = vector.shuffle %n, %n [0, 1, 2] : vector<3xi8>, vector<3xi8>
  %r = vector.shuffle %s, %s [2, 1, 0] : vector<3xi8>, vector<3xi8>
  return %r : vector<3xi8>
}

func.func @pad(%x: tensor<2xf32>, %filler: f32) -> tensor<4xf32> {
  %n = math.floor %x : tensor<2xf32>
  %p = tensor.pad %n low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %filler : f32
  } : tensor<2xf32> to tensor<4xf32>
  %r = arith.negf %p : tensor<4xf32>
  return %r : tensor<4xf32>
}
