// flags: --rule fold-idempotent

func.func @sort_twice(%x: vector<2xi8>) -> vector<2xi8> {
  %a.swapped = vector.shuffle %x, %x [1, 0] : vector<2xi8>, vector<2xi8>
  %a.low = arith.minsi %x, %a.swapped : vector<2xi8>
  %a.high = arith.maxsi %x, %a.swapped : vector<2xi8>
  %a = vector.shuffle %a.low, %a.high [0, 3] : vector<2xi8>, vector<2xi8>
  %s = vector.shuffle %a, %a [0, 1] : vector<2xi8>, vector<2xi8>
  %r.swapped = vector.shuffle %s, %s [1, 0] : vector<2xi8>, vector<2xi8>
  %r.low = arith.minsi %s, %r.swapped : vector<2xi8>
  %r.high = arith.maxsi %s, %r.swapped : vector<2xi8>
  %r = vector.shuffle %r.low, %r.high [0, 3] : vector<2xi8>, vector<2xi8>
  return %r : vector<2xi8>
}
