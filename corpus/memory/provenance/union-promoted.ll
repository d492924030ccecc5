; expect: proved
; The load gives what `inttoptr` does.

define i8 @src(i64 %x) {
  %union = alloca i64, align 8
  store i64 %x, ptr %union
  %p = load ptr, ptr %union
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(i64 %x) {
  %p = inttoptr i64 %x to ptr
  %v = load i8, ptr %p
  ret i8 %v
}
