; expect: unknown
; Without the second declaration, both accesses are in one instance of the scope.

define i32 @src(ptr noundef %p, ptr noundef %q, i1 noundef %c) {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i32 1, ptr %q, !noalias !2
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  %a = load i32, ptr %p, !alias.scope !2
  ret i32 %a
}

define i32 @tgt(ptr noundef %p, ptr noundef %q, i1 noundef %c) {
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  store i32 1, ptr %q, !noalias !2
  br i1 %c, label %t, label %e
t:
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  br label %e
e:
  %a = load i32, ptr %p, !alias.scope !2
  ret i32 %a
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
