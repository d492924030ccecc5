; expect: unknown
; reason: `dead_on_return`
; The caller sees the copy.

declare ptr @strcpy(ptr, ptr)
@s = constant [3 x i8] c"ab\00"

define void @src(ptr noundef %p) {
  call ptr @strcpy(ptr %p, ptr @s)
  ret void
}

define void @tgt(ptr noundef %p) {
  call ptr @strcpy(ptr dead_on_return %p, ptr @s)
  ret void
}
