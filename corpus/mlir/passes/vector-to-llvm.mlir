// flags: --passes convert-vector-to-llvm

func.func @masked_product(%v: vector<3xf32>, %m: vector<3xi1>, %a: f32) -> f32 {
  %r = vector.mask %m { vector.reduction <mul>, %v, %a : vector<3xf32> into f32 } : vector<3xi1> -> f32
  return %r : f32
}

func.func @greatest(%v: vector<16xi32>, %a: i32) -> i32 {
  %r = vector.reduction <maxsi>, %v, %a : vector<16xi32> into i32
  return %r : i32
}

func.func @one_lane(%v: vector<4xf32>) -> vector<1xf32> {
  %r = vector.extract %v[3] : vector<1xf32> from vector<4xf32>
  return %r : vector<1xf32>
}

func.func @scalable(%x: i8) -> vector<2x[2]xi8> {
  %r = vector.broadcast %x : i8 to vector<2x[2]xi8>
  return %r : vector<2x[2]xi8>
}
