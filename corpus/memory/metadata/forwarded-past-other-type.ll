; expect: proved
; The stores may not overlap.

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}

define i32 @src(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !11
  store i32 2, ptr %q, !tbaa !12
  %v = load i32, ptr %p, !tbaa !11
  ret i32 %v
}

define i32 @tgt(ptr %p, ptr %q) {
  store i32 1, ptr %p, !tbaa !11
  store i32 2, ptr %q, !tbaa !12
  %v = load i32, ptr %p, !tbaa !11
  ret i32 1
}
