; expect: refuted
; The end is stored too.

@hex = constant [7 x i8] c" -0x1f\00"
declare i64 @strtol(ptr, ptr, i32)

define i64 @src(ptr noundef nonnull %p) {
  %r = call i64 @strtol(ptr @hex, ptr %p, i32 0)
  ret i64 %r
}

define i64 @tgt(ptr noundef nonnull %p) {
  ret i64 -31
}
