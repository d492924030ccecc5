; expect: refuted
; Wrong: the result differs. The source may read through %p.

define i8 @src({ptr} %s) memory(read, argmem: none) {
  %p = extractvalue {ptr} %s, 0
  %v = load i8, ptr %p
  %w = add i8 %v, 0
  ret i8 %w
}

define i8 @tgt({ptr} %s) memory(read, argmem: none) {
  %p = extractvalue {ptr} %s, 0
  %v = load i8, ptr %p
  %w = add i8 %v, 1
  ret i8 %w
}
