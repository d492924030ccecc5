// A reversal is its own inverse, but it turns a rotation the other way.
// expect: refuted
// flags: --rule fold-involution:not-elementwise --require-change

func.func @reverse(%x: vector<3xi8>) -> vector<3xi8> {
  %n = vector.shuffle %x, %x [2, 1, 0] : vector<3xi8>, vector<3xi8>
  %s = vector.shuffle %n, %n [1, 2, 0] : vector<3xi8>, vector<3xi8>
  %r = vector.shuffle %s, %s [2, 1, 0] : vector<3xi8>, vector<3xi8>
  return %r : vector<3xi8>
}
