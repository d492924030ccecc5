; expect: unknown
; reason: metadata about aliasing
; The first load says nothing of the value that the second one finds.

define i32 @src(ptr noundef %p) {
  %a = load i32, ptr %p, !invariant.group !0
  store i32 5, ptr %p
  %b = load i32, ptr %p
  %r = sub i32 %a, %b
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %a = load i32, ptr %p, !invariant.group !0
  store i32 5, ptr %p
  %b = load i32, ptr %p, !invariant.group !0
  %r = sub i32 %a, %b
  ret i32 %r
}

!0 = !{}
