; expect: proved
; flags: --widths 1-12
define i32 @src(i32 %x, i32 %c) {
  %ones = call i32 @llvm.ctpop.i32(i32 %c)
  %power = icmp eq i32 %ones, 1
  call void @llvm.assume(i1 %power)
  %r = udiv i32 %x, %c
  ret i32 %r
}

define i32 @tgt(i32 %x, i32 %c) {
  %log = call i32 @llvm.cttz.i32(i32 %c, i1 true)
  %r = lshr i32 %x, %log
  ret i32 %r
}
