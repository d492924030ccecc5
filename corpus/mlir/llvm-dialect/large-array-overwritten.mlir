// The later insertion wins, and a value in the middle of the chain may be read too.
// expect: proved

!rows = !llvm.array<2 x vector<40xi8>>

func.func @src(%x: vector<40xi8>, %y: vector<40xi8>) -> (vector<40xi8>, vector<40xi8>) {
  return %y, %x : vector<40xi8>, vector<40xi8>
}

func.func @tgt(%x: vector<40xi8>, %y: vector<40xi8>) -> (vector<40xi8>, vector<40xi8>) {
  %none = llvm.mlir.poison : !rows
  %one = llvm.insertvalue %x, %none[1] : !rows
  %two = llvm.insertvalue %y, %one[1] : !rows
  %three = llvm.insertvalue %y, %two[0] : !rows
  %four = llvm.insertvalue %x, %three[1] : !rows
  %a = llvm.extractvalue %two[1] : !rows
  %b = llvm.extractvalue %four[1] : !rows
  return %a, %b : vector<40xi8>, vector<40xi8>
}
