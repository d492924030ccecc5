; expect: refuted
; Wrong: the output overwrites the zero that ends its source.

@s = constant [3 x i8] c"%s\00"

declare i32 @sprintf(ptr, ptr, ...)

define void @src(ptr %p) {
  store i16 97, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i64 1
  store i16 97, ptr %q, align 1
  ret void
}

define void @tgt(ptr %p) {
  store i16 97, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i64 1
  call i32 (ptr, ptr, ...) @sprintf(ptr %q, ptr @s, ptr %p)
  ret void
}
