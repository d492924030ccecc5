; expect: unknown
; Wrong: the argument may be negative.

declare i32 @abs(i32)

define i32 @src(i32 %x) {
  %r = call i32 @abs(i32 %x)
  ret i32 %r
}

define i32 @tgt(i32 %x) {
  %r = call i32 @abs(i32 returned %x)
  ret i32 %r
}
