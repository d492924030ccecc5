; expect: refuted
; The end of one global may be the start of another.

@a = global i32 0
@b = global i32 0

define i1 @src() {
  %end = getelementptr i8, ptr @a, i64 4
  %same = icmp eq ptr %end, @b
  ret i1 %same
}

define i1 @tgt() {
  ret i1 false
}
