// expect: unknown
// reason: big-endian
// The lowering puts the first lane in the high bits here, and the docs state no order.

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  func.func @src(%v: vector<1xi16>) -> i8 {
    %b = vector.bitcast %v : vector<1xi16> to vector<2xi8>
    %r = vector.extract %b[0] : i8 from vector<2xi8>
    return %r : i8
  }

  func.func @tgt(%v: vector<1xi16>) -> i8 {
    %w = vector.extract %v[0] : i16 from vector<1xi16>
    %r = arith.trunci %w : i16 to i8
    return %r : i8
  }
}
