// expect: refuted

func.func @src_flag_added(%x: i32, %y: i32) -> i32 {
  %r = arith.addi %x, %y : i32
  return %r : i32
}
func.func @tgt_flag_added(%x: i32, %y: i32) -> i32 {
  %r = arith.addi %x, %y overflow<nuw> : i32
  return %r : i32
}

func.func @src_floor_as_truncation(%x: i8, %y: i8) -> i8 {
  %r = arith.floordivsi %x, %y : i8
  return %r : i8
}
func.func @tgt_floor_as_truncation(%x: i8, %y: i8) -> i8 {
  %r = arith.divsi %x, %y : i8
  return %r : i8
}

func.func @src_select_as_and(%c: i1, %x: i1) -> i1 {
  %no = arith.constant false
  %r = arith.select %c, %x, %no : i1
  return %r : i1
}
func.func @tgt_select_as_and(%c: i1, %x: i1) -> i1 {
  %r = arith.andi %c, %x : i1
  return %r : i1
}

func.func @src_fused_without_licence(%x: f32, %y: f32, %z: f32) -> f32 {
  %p = arith.mulf %x, %y : f32
  %r = arith.addf %p, %z : f32
  return %r : f32
}
func.func @tgt_fused_without_licence(%x: f32, %y: f32, %z: f32) -> f32 {
  %r = math.fma %x, %y, %z : f32
  return %r : f32
}

func.func @src_nan_propagated(%x: f32, %y: f32) -> f32 {
  %r = arith.maxnumf %x, %y : f32
  return %r : f32
}
func.func @tgt_nan_propagated(%x: f32, %y: f32) -> f32 {
  %r = arith.maximumf %x, %y : f32
  return %r : f32
}

func.func @src_wrong_library_value() -> f32 {
  %x = arith.constant 1.0 : f32
  %r = math.exp %x : f32
  return %r : f32
}
func.func @tgt_wrong_library_value() -> f32 {
  %r = arith.constant 2.7 : f32
  return %r : f32
}

func.func @src_disjoint_added(%x: index, %y: index) -> index {
  %r = affine.linearize_index [%x, %y] by (4, 8) : index
  return %r : index
}
func.func @tgt_disjoint_added(%x: index, %y: index) -> index {
  %r = affine.linearize_index disjoint [%x, %y] by (4, 8) : index
  return %r : index
}
