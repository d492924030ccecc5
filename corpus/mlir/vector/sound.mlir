// expect: proved

func.func @src_transpose_as_shuffle(%v: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.transpose %v, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}
func.func @tgt_transpose_as_shuffle(%v: vector<2x3xi8>) -> vector<3x2xi8> {
  %f = vector.shape_cast %v : vector<2x3xi8> to vector<6xi8>
  %s = vector.shuffle %f, %f [0, 3, 1, 4, 2, 5] : vector<6xi8>, vector<6xi8>
  %r = vector.shape_cast %s : vector<6xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @src_low_byte_first(%v: vector<2xi16>) -> i8 {
  %b = vector.bitcast %v : vector<2xi16> to vector<4xi8>
  %r = vector.extract %b[2] : i8 from vector<4xi8>
  return %r : i8
}
func.func @tgt_low_byte_first(%v: vector<2xi16>) -> i8 {
  %e = vector.extract %v[1] : i16 from vector<2xi16>
  %r = arith.trunci %e : i16 to i8
  return %r : i8
}

func.func @src_write_forwarded(%v: vector<4xi32>, %t: tensor<?xi32>, %i: index, %p: i32) -> vector<4xi32> {
  %w = vector.transfer_write %v, %t[%i] {in_bounds = [true]} : vector<4xi32>, tensor<?xi32>
  %r = vector.transfer_read %w[%i], %p : tensor<?xi32>, vector<4xi32>
  return %r : vector<4xi32>
}
func.func @tgt_write_forwarded(%v: vector<4xi32>, %t: tensor<?xi32>, %i: index, %p: i32) -> vector<4xi32> {
  return %v : vector<4xi32>
}

func.func @src_any_vscale(%a: vector<[4]xi32>, %b: vector<[4]xi32>) -> vector<[4]xi32> {
  %j = vector.interleave %a, %b : vector<[4]xi32> -> vector<[8]xi32>
  %even, %r = vector.deinterleave %j : vector<[8]xi32> -> vector<[4]xi32>
  return %r : vector<[4]xi32>
}
func.func @tgt_any_vscale(%a: vector<[4]xi32>, %b: vector<[4]xi32>) -> vector<[4]xi32> {
  return %b : vector<[4]xi32>
}

func.func @src_masked_minimum(%v: vector<4xi8>) -> i8 {
  %m = vector.constant_mask [2] : vector<4xi1>
  %r = vector.mask %m { vector.reduction <minsi>, %v : vector<4xi8> into i8 } : vector<4xi1> -> i8
  return %r : i8
}
func.func @tgt_masked_minimum(%v: vector<4xi8>) -> i8 {
  %a = vector.extract %v[0] : i8 from vector<4xi8>
  %b = vector.extract %v[1] : i8 from vector<4xi8>
  %r = arith.minsi %a, %b : i8
  return %r : i8
}

func.func @src_outer_product_fuses(%a: vector<2xf32>, %s: f32, %c: vector<2xf32>) -> vector<2xf32> {
  %r = vector.outerproduct %a, %s, %c : vector<2xf32>, f32
  return %r : vector<2xf32>
}
func.func @tgt_outer_product_fuses(%a: vector<2xf32>, %s: f32, %c: vector<2xf32>) -> vector<2xf32> {
  %b = vector.broadcast %s : f32 to vector<2xf32>
  %r = vector.fma %a, %b, %c : vector<2xf32>
  return %r : vector<2xf32>
}

func.func @src_mask_from_step(%n: index) -> vector<[4]xi1> {
  %r = vector.create_mask %n : vector<[4]xi1>
  return %r : vector<[4]xi1>
}
func.func @tgt_mask_from_step(%n: index) -> vector<[4]xi1> {
  %s = vector.step : vector<[4]xindex>
  %b = vector.broadcast %n : index to vector<[4]xindex>
  %r = arith.cmpi slt, %s, %b : vector<[4]xindex>
  return %r : vector<[4]xi1>
}

func.func @src_scan() -> vector<3xi8> {
  %v = arith.constant dense<[1, 2, 4]> : vector<3xi8>
  %z = arith.constant dense<10> : vector<i8>
  %r, %last = vector.scan <add>, %v, %z {inclusive = false, reduction_dim = 0 : i64} : vector<3xi8>, vector<i8>
  return %r : vector<3xi8>
}
func.func @tgt_scan() -> vector<3xi8> {
  %r = arith.constant dense<[10, 11, 13]> : vector<3xi8>
  return %r : vector<3xi8>
}

func.func @src_padded_read() -> vector<3x2xi8> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %p = arith.constant 9 : i8
  %m = arith.constant dense<[[true, false, true], [true, true, true]]> : vector<2x3xi1>
  %r = vector.transfer_read %t[%c0, %c1], %p, %m {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<2x3xi8>, vector<3x2xi8>
  return %r : vector<3x2xi8>
}
func.func @tgt_padded_read() -> vector<3x2xi8> {
  %r = arith.constant dense<[[2, 5], [9, 6], [9, 9]]> : vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @src_gather() -> vector<3xi8> {
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
  %i = arith.constant dense<[2, 70, 0]> : vector<3xi32>
  %m = arith.constant dense<[true, false, true]> : vector<3xi1>
  %p = arith.constant dense<9> : vector<3xi8>
  %r = vector.gather %t[%c1] [%i], %m, %p : tensor<4xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %r : vector<3xi8>
}
func.func @tgt_gather() -> vector<3xi8> {
  %r = arith.constant dense<[4, 9, 2]> : vector<3xi8>
  return %r : vector<3xi8>
}
