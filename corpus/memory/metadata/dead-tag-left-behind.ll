; expect: unknown
; A load in the caller may now pass the store.

define void @src(ptr noundef %p, i32 noundef %x) {
  store float 1.0, ptr %p, !tbaa !5
  store i32 %x, ptr %p, !tbaa !4
  ret void
}

define void @tgt(ptr noundef %p, i32 noundef %x) {
  store i32 %x, ptr %p, !tbaa !5
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!2, !2, i64 0}
!5 = !{!3, !3, i64 0}
