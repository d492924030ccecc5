; expect: proved
; Each read in the source has one right partner in the target.

define i32 @src(i32 %x, i32 %y) {
  %a = mul i32 %x, %x
  %b = mul i32 %x, %y
  %c = udiv i32 %a, 7
  %r = sub nsw i32 %c, %b
  ret i32 %r
}

define i32 @tgt(i32 %x, i32 %y) {
  %b = mul i32 %y, %x
  %a = mul i32 %x, %x
  %n = sub i32 0, %b
  %c = udiv i32 %a, 7
  %r = add i32 %n, %c
  ret i32 %r
}
