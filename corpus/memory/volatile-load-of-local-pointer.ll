; expect: refuted
; %q may point to %b.

define i8 @src() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  %q = load volatile ptr, ptr %a
  store i8 2, ptr %q
  %v = load i8, ptr %b
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  store i8 1, ptr %b
  %q = load volatile ptr, ptr %a
  store i8 2, ptr %q
  ret i8 1
}
