; expect: unknown
; reason: atomic
; A thread that reads at the same time would now get undef.

define i32 @src(ptr noundef %p, ptr noundef %q) {
  store atomic i32 1, ptr %p unordered, align 4
  %dead = load i32, ptr %q
  ret i32 0
}

define i32 @tgt(ptr noundef %p, ptr noundef %q) {
  store i32 1, ptr %p, align 4
  ret i32 0
}
