; expect: unknown
; reason: library function `@atoi`
; LLVM knows what `atoi` does, and assay does not.

@text = constant [2 x i8] c"7\00"

declare i32 @atoi(ptr)

define i32 @src() {
  %n = call i32 @atoi(ptr @text)
  ret i32 %n
}

define i32 @tgt() {
  ret i32 7
}
