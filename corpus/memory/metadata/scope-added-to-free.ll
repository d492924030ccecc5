; expect: refuted
; Wrong: the load may then sink below the call.

declare void @free(ptr)

define i8 @src(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !0
  call void @free(ptr %p)
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !0
  call void @free(ptr %p), !noalias !0
  ret i8 %v
}

!0 = !{!1}
!1 = distinct !{!1, !2}
!2 = distinct !{!2}
