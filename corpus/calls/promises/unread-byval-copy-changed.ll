; expect: unknown
; Right, since the callee does not read its copy.

target triple = "x86_64-unknown-linux-gnu"
declare void @g(ptr byval(i32))

define void @src() {
  %a = alloca i32
  store i32 1, ptr %a
  call void @g(ptr byval(i32) writeonly %a)
  ret void
}

define void @tgt() {
  %a = alloca i32
  store i32 2, ptr %a
  call void @g(ptr byval(i32) writeonly %a)
  ret void
}
