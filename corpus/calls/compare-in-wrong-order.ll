; expect: refuted
; `memcmp` looks at the first byte first, which is the low one.

declare i32 @memcmp(ptr, ptr, i64)

define i1 @src(ptr %p, ptr %q) {
  %order = call i32 @memcmp(ptr %p, ptr %q, i64 2)
  %less = icmp slt i32 %order, 0
  ret i1 %less
}

define i1 @tgt(ptr %p, ptr %q) {
  %x = load i16, ptr %p, align 1
  %y = load i16, ptr %q, align 1
  %less = icmp ult i16 %x, %y
  ret i1 %less
}
