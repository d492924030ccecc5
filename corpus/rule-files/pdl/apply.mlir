// Rewriting goes on until no pattern matches.
// expect: proved
// flags: --rule negate-twice.pdl --require-change

func.func @four_times(%x: vector<2x3xf32>) -> vector<2x3xf32> {
  %a = arith.negf %x : vector<2x3xf32>
  %b = arith.negf %a : vector<2x3xf32>
  %c = arith.negf %b : vector<2x3xf32>
  %d = arith.negf %c : vector<2x3xf32>
  return %d : vector<2x3xf32>
}
