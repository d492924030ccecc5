; expect: refuted
; The second store excludes another scope.

!0 = distinct !{!0}
!1 = distinct !{!1, !0, !"one"}
!2 = distinct !{!2, !0, !"two"}
!11 = !{!1}
!12 = !{!2}

define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !11
  store i32 2, ptr %q, !noalias !12
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !11
  store i32 2, ptr %q, !noalias !12
  %v = load i32, ptr %p
  ret i32 1
}
