; expect: unknown
; reason: library function `@strtod`
; LLVM knows what `strtod` does, and assay does not.

@text = constant [2 x i8] c"7\00"

declare double @strtod(ptr, ptr)

define double @src() {
  %n = call double @strtod(ptr @text, ptr null)
  ret double %n
}

define double @tgt() {
  ret double 7.0
}
