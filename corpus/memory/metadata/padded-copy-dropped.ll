; expect: proved
; Neither copy has to keep the last four bytes.

define void @src(ptr noalias noundef %a, ptr noalias noundef %b) {
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false), !tbaa.struct !6
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false), !tbaa.struct !6
  ret void
}

define void @tgt(ptr noalias noundef %a, ptr noalias noundef %b) {
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false), !tbaa.struct !6
  ret void
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!4 = !{!2, !2, i64 0}
!6 = !{i64 0, i64 4, !4}
