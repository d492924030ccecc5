; expect: unknown
; LLVM knows what `puts` and `printf` do, and assay does not.

@line = constant [3 x i8] c"a\0A\00"
@word = constant [2 x i8] c"a\00"
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)

define void @src() {
  call i32 (ptr, ...) @printf(ptr @line)
  ret void
}

define void @tgt() {
  call i32 @puts(ptr @word)
  ret void
}
