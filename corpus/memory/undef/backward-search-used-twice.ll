; expect: refuted
; Wrong: a later byte may be undef.

declare i32 @g()
declare void @sr(ptr sret(i32))
declare ptr @memrchr(ptr,i32,i64)

define i32 @src(ptr %p, i64 noundef %n) {
  store i16 0, ptr %p
  %l = call ptr @memrchr(ptr %p, i32 1, i64 %n)
  %x = ptrtoint ptr %l to i32
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt(ptr %p, i64 noundef %n) {
  store i16 0, ptr %p
  %l = call ptr @memrchr(ptr %p, i32 1, i64 %n)
  %x = ptrtoint ptr %l to i32
  %r = add i32 %x, %x
  ret i32 %r
}
