; expect: unknown
; Wrong: the library looks for the pointer in another register.

target triple = "x86_64-unknown-linux-gnu"
declare win64cc i64 @strlen(ptr)

define i64 @src() {
  ret i64 0
}

define i64 @tgt() {
  %a = alloca i8
  store i8 0, ptr %a
  %r = call win64cc i64 @strlen(ptr %a)
  ret i64 %r
}
