; expect: unknown
; flags: --unroll 2
; Each trip stores to the same byte, so the target's new promise is false.

define void @src(ptr %p, i8 noundef %k) {
entry:
  br label %l
l:
  %i = phi i8 [0, %entry], [%n, %l]
  store i8 %i, ptr %p
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %l, label %x
x:
  ret void
}

define void @tgt(ptr %p, i8 noundef %k) {
entry:
  br label %l
l:
  %i = phi i8 [0, %entry], [%n, %l]
  store i8 %i, ptr %p, !llvm.access.group !0
  %n = add i8 %i, 1
  %c = icmp ult i8 %i, %k
  br i1 %c, label %l, label %x, !llvm.loop !1
x:
  ret void
}

!0 = distinct !{}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.parallel_accesses", !0}
