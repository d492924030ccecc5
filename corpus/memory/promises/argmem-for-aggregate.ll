; expect: refuted
; Wrong: %p is not based on a pointer argument.

define i8 @src({ptr} %s) {
  %p = extractvalue {ptr} %s, 0
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt({ptr} %s) memory(argmem: read) {
  %p = extractvalue {ptr} %s, 0
  %v = load i8, ptr %p
  ret i8 %v
}
