; expect: unknown
; reason: atomic
; Two loads may see two values.

define i32 @src(ptr noundef %p) {
  %a = load atomic i32, ptr %p unordered, align 4
  %r = add i32 %a, %a
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %a = load atomic i32, ptr %p unordered, align 4
  %b = load atomic i32, ptr %p unordered, align 4
  %r = add i32 %a, %b
  ret i32 %r
}
