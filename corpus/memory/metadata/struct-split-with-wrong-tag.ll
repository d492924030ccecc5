; expect: unknown
; reason: may be new
; The second field is no `int`.

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}
!20 = !{i64 0, i64 4, !11, i64 4, i64 4, !12}

define void @src(ptr noalias %p, ptr noalias %q) {
  call void @llvm.memcpy(ptr align 4 %p, ptr align 4 %q, i64 8, i1 false), !tbaa.struct !20
  ret void
}

define void @tgt(ptr noalias %p, ptr noalias %q) {
  %q4 = getelementptr i8, ptr %q, i64 4
  %p4 = getelementptr i8, ptr %p, i64 4
  call void @llvm.memcpy(ptr align 4 %p, ptr align 4 %q, i64 4, i1 false), !tbaa !11
  call void @llvm.memcpy(ptr align 4 %p4, ptr align 4 %q4, i64 4, i1 false), !tbaa !11
  ret void
}
