; expect: refuted
; One input in 2^64 differs, and it is no constant of the program.

define i1 @src(i64 %x) {
  %m = mul i64 %x, 7046029254386353131
  %c = icmp eq i64 %m, 1234567
  ret i1 %c
}

define i1 @tgt(i64 %x) {
  ret i1 false
}
