// The source gives all zeros or all ones, never both.
// expect: refuted

func.func @src_select(%x: i8) -> vector<512xi8> {
  %u = llvm.mlir.undef : i8
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %f = llvm.bitcast %u : i8 to vector<8xi1>
  %s = llvm.extractelement %f[%c0 : i32] : vector<8xi1>
  %a = llvm.mlir.constant(dense<0> : vector<512xi8>) : vector<512xi8>
  %b = llvm.mlir.constant(dense<1> : vector<512xi8>) : vector<512xi8>
  %r = llvm.select %s, %a, %b : i1, vector<512xi8>
  return %r : vector<512xi8>
}
func.func @tgt_select(%x: i8) -> vector<512xi8> {
  %s = vector.step : vector<512xindex>
  %r = arith.index_cast %s : vector<512xindex> to vector<512xi1>
  %e = arith.extui %r : vector<512xi1> to vector<512xi8>
  return %e : vector<512xi8>
}
