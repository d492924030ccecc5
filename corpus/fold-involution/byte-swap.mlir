// Two byte swaps cancel around a shuffle of one input.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @byte_swap(%x: vector<4xi32>) -> vector<4xi32> {
  %n = llvm.intr.bswap(%x) : (vector<4xi32>) -> vector<4xi32>
  %s = vector.shuffle %n, %n [3, 3, 4, 1] : vector<4xi32>, vector<4xi32>
  %r = llvm.intr.bswap(%s) : (vector<4xi32>) -> vector<4xi32>
  return %r : vector<4xi32>
}
