@a = global i8 0
@g = global i8 0, section "s", !associated !0
declare !callback !1 void @broker(ptr, ptr)

define void @f(ptr %callee) {
  call void @broker(ptr %callee, ptr @g)
  ret void
}

!0 = !{ptr @a}
!1 = !{!2}
!2 = !{i64 0, i64 1, i1 false}
