// expect: refuted

func.func @src_transpose_as_shape_cast(%v: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.transpose %v, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}
func.func @tgt_transpose_as_shape_cast(%v: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.shape_cast %v : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @src_write_past_the_end(%v: vector<4xi32>, %t: tensor<?xi32>, %i: index, %p: i32) -> vector<4xi32> {
  %w = vector.transfer_write %v, %t[%i] : vector<4xi32>, tensor<?xi32>
  %r = vector.transfer_read %w[%i], %p : tensor<?xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
func.func @tgt_write_past_the_end(%v: vector<4xi32>, %t: tensor<?xi32>, %i: index, %p: i32) -> vector<4xi32> {
  return %v : vector<4xi32>
}

func.func @src_other_half(%a: vector<[4]xi32>, %b: vector<[4]xi32>) -> vector<[4]xi32> {
  %j = vector.interleave %a, %b : vector<[4]xi32> -> vector<[8]xi32>
  %r, %odd = vector.deinterleave %j : vector<[8]xi32> -> vector<[4]xi32>
  return %r : vector<[4]xi32>
}
func.func @tgt_other_half(%a: vector<[4]xi32>, %b: vector<[4]xi32>) -> vector<[4]xi32> {
  return %b : vector<[4]xi32>
}

func.func @src_lane_forgotten(%v: vector<4xi8>) -> i8 {
  %m = vector.constant_mask [3] : vector<4xi1>
  %r = vector.mask %m { vector.reduction <minsi>, %v : vector<4xi8> into i8 } : vector<4xi1> -> i8
  return %r : i8
}
func.func @tgt_lane_forgotten(%v: vector<4xi8>) -> i8 {
  %a = vector.extract %v[0] : i8 from vector<4xi8>
  %b = vector.extract %v[1] : i8 from vector<4xi8>
  %r = arith.minsi %a, %b : i8
  return %r : i8
}

func.func @src_outer_product_unfused(%a: vector<2xf32>, %s: f32, %c: vector<2xf32>) -> vector<2xf32> {
  %r = vector.outerproduct %a, %s, %c : vector<2xf32>, f32
  return %r : vector<2xf32>
}
func.func @tgt_outer_product_unfused(%a: vector<2xf32>, %s: f32, %c: vector<2xf32>) -> vector<2xf32> {
  %b = vector.broadcast %s : f32 to vector<2xf32>
  %p = arith.mulf %a, %b : vector<2xf32>
  %r = arith.addf %p, %c : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @src_vscale_taken_for_one() -> vector<[4]xi1> {
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4 : vector<[4]xi1>
  return %r : vector<[4]xi1>
}
func.func @tgt_vscale_taken_for_one() -> vector<[4]xi1> {
  %r = arith.constant dense<true> : vector<[4]xi1>
  return %r : vector<[4]xi1>
}
