; expect: refuted
; The promise covers four bytes, not five.

define void @src(ptr dereferenceable(4) %p) {
  ret void
}

define void @tgt(ptr dereferenceable(4) %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  %v = load i8, ptr %q
  ret void
}
