; expect: unknown
; Wrong: another thread may have freed %q by then.

define void @src(ptr %p, ptr %q) {
  %x = load i32, ptr %q
  store atomic i32 1, ptr %p release, align 4
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  %x = load i32, ptr %q
  store atomic i32 1, ptr %p release, align 4
  %y = load i32, ptr %q
  ret void
}
