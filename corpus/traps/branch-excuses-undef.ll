; expect: proved
; An undef %x makes the source's branch UB, so the target may read it twice.

define i32 @src(i32 %x) {
  %c = icmp eq i32 %x, 77
  br i1 %c, label %yes, label %no
yes:
  ret i32 154
no:
  %d = shl i32 %x, 1
  ret i32 %d
}

define i32 @tgt(i32 %x) {
  %d = add i32 %x, %x
  ret i32 %d
}
