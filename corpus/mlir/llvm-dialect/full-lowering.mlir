// MLIR's own lowering to an llvm.func, with a branch, an index and two results.
// expect: proved
// flags: --passes convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts --require-change

func.func @lowered(%x: vector<2x2xi8>, %i: index, %flag: i1) -> (vector<2x2xi16>, index) {
  %wide = arith.extsi %x : vector<2x2xi8> to vector<2x2xi16>
  %j = scf.if %flag -> index {
    %twice = arith.addi %i, %i : index
    scf.yield %twice : index
  } else {
    scf.yield %i : index
  }
  return %wide, %j : vector<2x2xi16>, index
}
