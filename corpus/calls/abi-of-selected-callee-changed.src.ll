; expect: unknown
; Wrong: one of the two callees now expects another extension.

target triple = "x86_64-unknown-linux-gnu"
declare void @g(i8 signext)
declare void @h(i8 signext)

define void @f(i1 %c, i8 %x) {
  %p = select i1 %c, ptr @g, ptr @h
  call void %p(i8 signext %x)
  ret void
}
