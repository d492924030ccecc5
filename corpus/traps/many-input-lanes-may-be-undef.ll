; The table of the inputs' undef flags grows while it is filled, and the mask reads every lane.
; expect: proved

define i64 @src(<64 x i8> %x) {
  %negative = icmp slt <64 x i8> %x, zeroinitializer
  %mask = bitcast <64 x i1> %negative to i64
  ret i64 %mask
}

define i64 @tgt(<64 x i8> %x) {
  %high = icmp ugt <64 x i8> %x, splat (i8 127)
  %mask = bitcast <64 x i1> %high to i64
  ret i64 %mask
}
