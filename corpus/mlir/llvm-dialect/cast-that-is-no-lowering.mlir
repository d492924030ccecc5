// A cast means something only between a type and its lowering.
// expect: unknown
// reason: unrealized_conversion_cast

func.func @src(%x: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = vector.shape_cast %x : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}

func.func @tgt(%x: vector<2x3xi8>) -> vector<3x2xi8> {
  %r = builtin.unrealized_conversion_cast %x : vector<2x3xi8> to vector<3x2xi8>
  return %r : vector<3x2xi8>
}
