; expect: unknown
; reason: may be new
; Without %c the source does not say that there is an `int` at %p.

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}

define i32 @src(i1 noundef %c, ptr align 4 dereferenceable(4) %p) {
entry:
  br i1 %c, label %yes, label %no
yes:
  %v = load i32, ptr %p, !tbaa !11
  ret i32 %v
no:
  ret i32 0
}

define i32 @tgt(i1 noundef %c, ptr align 4 dereferenceable(4) %p) {
  %v = load i32, ptr %p, !tbaa !11
  %r = select i1 %c, i32 %v, i32 0
  ret i32 %r
}
