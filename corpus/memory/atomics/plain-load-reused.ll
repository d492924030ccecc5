; expect: unknown
; reason: atomic
; A plain load cannot serve for an atomic one.

define i32 @src(ptr noundef %p) {
  %a = load i32, ptr %p
  %b = load atomic i32, ptr %p unordered, align 4
  %r = add i32 %a, %b
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %a = load i32, ptr %p
  %r = add i32 %a, %a
  ret i32 %r
}
