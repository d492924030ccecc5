; expect: proved
; Two letters of the set come first.

@word = constant [7 x i8] c"banana\00"
@nb = constant [3 x i8] c"ab\00"
declare i64 @strspn(ptr, ptr)

define i64 @src() {
  %r = call i64 @strspn(ptr @word, ptr @nb)
  ret i64 %r
}

define i64 @tgt() {
  ret i64 2
}
