; expect: unknown
; Wrong: %b may now start four bytes after %a.

define i64 @src() {
  %a = alloca i64, align 4
  %b = alloca i8
  %i = ptrtoint ptr %a to i64
  %j = ptrtoint ptr %b to i64
  %d = sub i64 %j, %i
  ret i64 %d
}

define i64 @tgt() {
  %a = alloca i32, align 4
  %b = alloca i8
  %i = ptrtoint ptr %a to i64
  %j = ptrtoint ptr %b to i64
  %d = sub i64 %j, %i
  ret i64 %d
}
