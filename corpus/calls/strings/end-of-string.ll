; expect: proved
; The zero is at the length.

declare ptr @strchr(ptr, i32)
declare i64 @strlen(ptr)

define ptr @src(ptr noundef %p) {
  %r = call ptr @strchr(ptr %p, i32 0)
  ret ptr %r
}

define ptr @tgt(ptr noundef %p) {
  %n = call i64 @strlen(ptr %p)
  %r = getelementptr inbounds i8, ptr %p, i64 %n
  ret ptr %r
}
