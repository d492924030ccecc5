; expect: proved
; The undef that gives the target's value is a term; a search by values would not end.

define i64 @src(i64 %x, i64 %y) {
  %a = mul i64 undef, 3
  %b = add i64 %a, %x
  %r = xor i64 %b, %y
  ret i64 %r
}

define i64 @tgt(i64 %x, i64 %y) {
  %r = mul i64 %x, %y
  ret i64 %r
}
