; expect: refuted
; %x has one use in the target, yet the sum reads it twice and can be odd.

define i32 @src(i32 %x) {
  %y = add i32 %x, 1
  %r = shl i32 %y, 1
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %y = add i32 %x, 1
  %r = add i32 %y, %y
  ret i32 %r
}
