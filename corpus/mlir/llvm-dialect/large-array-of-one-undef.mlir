// Each insertion of a chain is a use of its own, so the two rows need not agree.
// expect: refuted

!rows = !llvm.array<2 x vector<40xi8>>

func.func @src() -> vector<40xi8> {
  %r = arith.constant dense<0> : vector<40xi8>
  return %r : vector<40xi8>
}

func.func @tgt() -> vector<40xi8> {
  %u = llvm.mlir.undef : vector<40xi8>
  %none = llvm.mlir.poison : !rows
  %one = llvm.insertvalue %u, %none[0] : !rows
  %two = llvm.insertvalue %u, %one[1] : !rows
  %a = llvm.extractvalue %two[0] : !rows
  %b = llvm.extractvalue %two[1] : !rows
  %r = llvm.sub %a, %b : vector<40xi8>
  return %r : vector<40xi8>
}
