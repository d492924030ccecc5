; expect: unknown
; reason: padding
; The copy need not keep the bytes that are loaded.

define i32 @src(i64 noundef %x) {
  %a = alloca i64
  %b = alloca i64
  store i64 %x, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)
  %g = getelementptr i8, ptr %b, i64 4
  %v = load i32, ptr %g
  ret i32 %v
}

define i32 @tgt(i64 noundef %x) {
  %a = alloca i64
  %b = alloca i64
  store i64 %x, ptr %a
  call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false), !tbaa.struct !6
  %g = getelementptr i8, ptr %b, i64 4
  %v = load i32, ptr %g
  ret i32 %v
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!4 = !{!2, !2, i64 0}
!6 = !{i64 0, i64 4, !4}
