declare void @f()

define void @run(i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @f()
  ret void
b:
  ret void
}
