; expect: unknown
; reason: metadata about aliasing on %v may be new
; Nothing conflicts here, but an access of the caller may.

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}

define i32 @src(ptr %p) {
  %v = load i32, ptr %p, !tbaa !10
  ret i32 %v
}

define i32 @tgt(ptr %p) {
  %v = load i32, ptr %p, !tbaa !11
  ret i32 %v
}
