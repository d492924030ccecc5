declare !callback !0 void @b(ptr, ptr, ptr)

define void @f(ptr %f, ptr %p, ptr %q) {
  call void @b(ptr %f, ptr %p, ptr %q)
  ret void
}
!0 = !{!1}
!1 = !{i64 0, i64 2, i1 false}
