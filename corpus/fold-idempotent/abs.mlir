// The outer abs finds no sign to clear. The inner one may have other uses.
// expect: proved
// flags: --rule fold-idempotent --require-change

func.func @abs(%x: vector<2x3xf32>) -> (vector<3x2xf32>, vector<2x3xf32>) {
  %a = math.absf %x : vector<2x3xf32>
  %t = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %r = math.absf %t : vector<3x2xf32>
  return %r, %a : vector<3x2xf32>, vector<2x3xf32>
}
