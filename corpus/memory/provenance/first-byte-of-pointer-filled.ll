; expect: unknown
; Wrong: the source loads a byte, at the address that it has rounded down.

define i8 @src_fill(ptr %r) {
  %s = alloca i64
  store ptr %r, ptr %s
  call void @llvm.memset.p0.i64(ptr %s, i8 0, i64 1, i1 false)
  %p = load ptr, ptr %s
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt_fill(ptr %r) {
  ret i8 7
}

define i8 @src_overlap(ptr %r) {
  %s = alloca [2 x i64]
  %slot = getelementptr i8, ptr %s, i64 8
  store ptr %r, ptr %slot
  %before = getelementptr i8, ptr %s, i64 1
  store i64 0, ptr %before, align 1
  %p = load ptr, ptr %slot
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt_overlap(ptr %r) {
  ret i8 7
}
