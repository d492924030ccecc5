define [2 x <3 x i16>] @widen([2 x <3 x i8>] %x) {
  %row0 = extractvalue [2 x <3 x i8>] %x, 0
  %row1 = extractvalue [2 x <3 x i8>] %x, 1
  %wide0 = sext <3 x i8> %row0 to <3 x i16>
  %wide1 = sext <3 x i8> %row1 to <3 x i16>
  %half = insertvalue [2 x <3 x i16>] undef, <3 x i16> %wide0, 0
  %r = insertvalue [2 x <3 x i16>] %half, <3 x i16> %wide1, 1
  ret [2 x <3 x i16>] %r
}
