; expect: unknown
; Sound, but only the source is known to get its argument back.

declare i32 @m(i32)

define i32 @src(i32 noundef %p) {
  %r = call i32 @m(i32 returned %p)
  ret i32 %r
}

define i32 @tgt(i32 noundef %p) {
  %r = call i32 @m(i32 %p)
  ret i32 %r
}
