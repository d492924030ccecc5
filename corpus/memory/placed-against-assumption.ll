; expect: unknown
; reason: the source has UB for some places of its local blocks
; The source would have to put the block low on purpose to excuse the division.

define i32 @src(i32 %x) {
  %a = alloca i32
  %i = ptrtoint ptr %a to i64
  %c = icmp ugt i64 %i, 4096
  call void @llvm.assume(i1 %c)
  ret i32 1
}

define i32 @tgt(i32 %x) {
  %q = udiv i32 1, %x
  ret i32 1
}
