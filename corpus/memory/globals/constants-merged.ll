; expect: proved
; The address of @first is not significant.

@first = private unnamed_addr constant [2 x i8] c"a\00"
@second = private unnamed_addr constant [2 x i8] c"a\00"

declare void @use(ptr)

define void @src() {
  call void @use(ptr @first)
  ret void
}

define void @tgt() {
  call void @use(ptr @second)
  ret void
}
