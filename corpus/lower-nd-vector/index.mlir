// An index becomes an integer of its width.
// expect: proved
// flags: --rule lower-nd-vector --require-change

func.func @index(%x: vector<2x2xindex>, %y: vector<2x2xindex>) -> vector<2x2xindex> {
  %r = arith.divui %x, %y : vector<2x2xindex>
  return %r : vector<2x2xindex>
}
