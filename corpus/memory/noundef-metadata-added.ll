; expect: refuted
; Memory may hold poison.

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p, !noundef !{}
  ret i8 %v
}
