; expect: unknown
; reason: metadata about aliasing
; The callee may write at %p.

!0 = distinct !{!0}
!1 = distinct !{!1, !0, !"one"}
!2 = distinct !{!2, !0, !"two"}
!11 = !{!1}
!12 = !{!2}

declare void @f()

define void @src(ptr %p) {
  store i32 1, ptr %p, !alias.scope !11
  call void @f(), !noalias !12
  ret void
}

define void @tgt(ptr %p) {
  store i32 1, ptr %p, !alias.scope !11
  call void @f(), !noalias !11
  ret void
}
