// expect: proved

func.func @src_constants_merged(%x: i32) -> i32 {
  %a = arith.constant 3 : i32
  %b = arith.constant 4 : i32
  %s = arith.addi %x, %a overflow<nsw> : i32
  %r = arith.addi %s, %b : i32
  return %r : i32
}
func.func @tgt_constants_merged(%x: i32) -> i32 {
  %a = arith.constant 7 : i32
  %r = arith.addi %x, %a : i32
  return %r : i32
}

func.func @src_floor_division(%x: i8) -> i8 {
  %k = arith.constant 4 : i8
  %r = arith.floordivsi %x, %k : i8
  return %r : i8
}
func.func @tgt_floor_division(%x: i8) -> i8 {
  %k = arith.constant 2 : i8
  %r = arith.shrsi %x, %k : i8
  return %r : i8
}

func.func @src_carry(%x: i16, %y: i16) -> i1 {
  %s, %r = arith.addui_extended %x, %y : i16, i1
  return %r : i1
}
func.func @tgt_carry(%x: i16, %y: i16) -> i1 {
  %s = arith.addi %x, %y : i16
  %r = arith.cmpi ult, %s, %x : i16
  return %r : i1
}

func.func @src_poison_arm(%c: i1, %x: f32) -> f32 {
  %p = ub.poison : f32
  %r = arith.select %c, %x, %p : f32
  return %r : f32
}
func.func @tgt_poison_arm(%c: i1, %x: f32) -> f32 {
  return %x : f32
}

func.func @src_index_compare(%x: index, %y: index) -> i1 {
  %r = index.cmp slt(%x, %y)
  return %r : i1
}
func.func @tgt_index_compare(%x: index, %y: index) -> i1 {
  %r = arith.cmpi sgt, %y, %x : index
  return %r : i1
}

func.func @src_conjugate_twice(%z: complex<f32>) -> complex<f32> {
  %c = complex.conj %z : complex<f32>
  %r = complex.conj %c : complex<f32>
  return %r : complex<f32>
}
func.func @tgt_conjugate_twice(%z: complex<f32>) -> complex<f32> {
  return %z : complex<f32>
}

func.func @src_toward_zero() -> f16 {
  %x = arith.constant 1.0009 : f32
  %r = arith.truncf %x toward_zero : f32 to f16
  return %r : f16
}
func.func @tgt_toward_zero() -> f16 {
  %r = arith.constant 1.0 : f16
  return %r : f16
}

func.func @src_tie_goes_away() -> vector<3xf16> {
  %x = arith.constant dense<[0x3F801000, 0x3F800FFF, 0xFF800000]> : vector<3xf32>
  %r = arith.truncf %x to_nearest_away : vector<3xf32> to vector<3xf16>
  return %r : vector<3xf16>
}
func.func @tgt_tie_goes_away() -> vector<3xf16> {
  %r = arith.constant dense<[0x3C01, 0x3C00, 0xFC00]> : vector<3xf16>
  return %r : vector<3xf16>
}

func.func @src_fused(%x: f32, %y: f32, %z: f32) -> f32 {
  %p = arith.mulf %x, %y fastmath<contract> : f32
  %r = arith.addf %p, %z fastmath<contract> : f32
  return %r : f32
}
func.func @tgt_fused(%x: f32, %y: f32, %z: f32) -> f32 {
  %r = math.fma %x, %y, %z : f32
  return %r : f32
}

func.func @src_no_bits(%x: i0) -> i8 {
  %r = arith.extsi %x : i0 to i8
  return %r : i8
}
func.func @tgt_no_bits(%x: i0) -> i8 {
  %r = arith.constant 0 : i8
  return %r : i8
}

func.func @src_cube(%x: i8) -> i8 {
  %k = arith.constant 3 : i8
  %r = math.ipowi %x, %k : i8
  return %r : i8
}
func.func @tgt_cube(%x: i8) -> i8 {
  %s = arith.muli %x, %x : i8
  %r = arith.muli %s, %x : i8
  return %r : i8
}

func.func @src_affine_modulus(%x: index) -> index {
  %r = affine.apply affine_map<(i) -> (i mod 8)>(%x)
  return %r : index
}
func.func @tgt_affine_modulus(%x: index) -> index {
  %c7 = arith.constant 7 : index
  %r = arith.andi %x, %c7 : index
  return %r : index
}

func.func @src_affine_of_negative() -> index {
  %x = arith.constant -7 : index
  %r = affine.apply affine_map<(i) -> ((i floordiv 3) * 100 + (i ceildiv 3) * 10 + i mod 3)>(%x)
  return %r : index
}
func.func @tgt_affine_of_negative() -> index {
  %r = arith.constant -318 : index
  return %r : index
}
