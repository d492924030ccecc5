; expect: refuted
; The callee may read all of the block.

declare i8 @f(ptr) memory(argmem: read) nounwind willreturn

define i8 @src() {
  %a = alloca [8 x i8]
  %v = call i8 @f(ptr %a)
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca [1 x i8]
  %v = call i8 @f(ptr %a)
  ret i8 %v
}
