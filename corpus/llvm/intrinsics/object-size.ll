; expect: proved
; Eight bytes are left.

define i64 @src() {
  %a = alloca [12 x i8]
  %p = getelementptr i8, ptr %a, i64 4
  %r = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 false, i1 false)
  ret i64 %r
}

define i64 @tgt() {
  ret i64 8
}
