// flags: --passes lower-vector-multi-reduction
// expect: proved

func.func @reduce_i32(%v: vector<2x3x2xi32>, %a: vector<3xi32>) -> vector<3xi32> {
  %r = vector.multi_reduction <add>, %v, %a [0, 2] : vector<2x3x2xi32> to vector<3xi32>
  return %r : vector<3xi32>
}

// -----

func.func @reduce_f32(%v: vector<2x3x2xf32>, %a: vector<3xf32>) -> vector<3xf32> {
  %r = vector.multi_reduction <add>, %v, %a [0, 2] : vector<2x3x2xf32> to vector<3xf32>
  return %r : vector<3xf32>
}
