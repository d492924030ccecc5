; expect: refuted
; The function reads a global.

@g = global i8 0

define i8 @src() {
  %v = load i8, ptr @g
  ret i8 %v
}

define i8 @tgt() memory(argmem: read) {
  %v = load i8, ptr @g
  ret i8 %v
}
