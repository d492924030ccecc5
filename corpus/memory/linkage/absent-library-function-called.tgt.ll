declare extern_weak ptr @memset(ptr, i32, i64)

define void @f(ptr noundef %p) {
  call ptr @memset(ptr %p, i32 0, i64 1)
  ret void
}
