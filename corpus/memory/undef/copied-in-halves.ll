; expect: proved
; Undef bytes are copied as they are.

define void @src(ptr noalias %p, ptr noalias %q) {
  %x = load i32, ptr %p
  store i32 %x, ptr %q
  ret void
}

define void @tgt(ptr noalias %p, ptr noalias %q) {
  %a = load i16, ptr %p
  store i16 %a, ptr %q
  %p2 = getelementptr i8, ptr %p, i64 2
  %q2 = getelementptr i8, ptr %q, i64 2
  %b = load i16, ptr %p2
  store i16 %b, ptr %q2
  ret void
}
