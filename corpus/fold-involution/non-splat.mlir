// After the rotation, each element meets another element of the constant.
// expect: refuted
// flags: --rule fold-involution:non-splat --require-change

func.func @non_splat(%x: vector<3xi8>) -> vector<3xi8> {
  %key = arith.constant dense<[1, 2, 4]> : vector<3xi8>
  %n = arith.xori %x, %key : vector<3xi8>
  %s = vector.shuffle %n, %n [1, 2, 0] : vector<3xi8>, vector<3xi8>
  %r = arith.xori %s, %key : vector<3xi8>
  return %r : vector<3xi8>
}
