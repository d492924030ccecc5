; expect: unknown
; reason: atomic
; The first store publishes others.

define i32 @src(ptr noundef %p) {
  store atomic i32 1, ptr %p release, align 4
  store atomic i32 2, ptr %p unordered, align 4
  ret i32 0
}

define i32 @tgt(ptr noundef %p) {
  store atomic i32 2, ptr %p unordered, align 4
  ret i32 0
}
