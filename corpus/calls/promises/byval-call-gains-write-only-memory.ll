; expect: refuted
; The copy is argument memory, and the callee may read it.

declare i32 @g(ptr byval(i32)) memory(argmem: readwrite)

define i32 @src(ptr %p) {
  %r = call i32 @g(ptr byval(i32) %p)
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %r = call i32 @g(ptr byval(i32) %p) memory(argmem: write)
  ret i32 %r
}
