; expect: proved
; The stores may not overlap.

!0 = distinct !{!0}
!1 = distinct !{!1, !0, !"one"}
!2 = distinct !{!2, !0, !"two"}
!11 = !{!1}
!12 = !{!2}

define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !11
  store i32 2, ptr %q, !noalias !11
  %v = load i32, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !alias.scope !11
  store i32 2, ptr %q, !noalias !11
  %v = load i32, ptr %p
  ret i32 1
}
