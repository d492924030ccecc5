; expect: proved
; flags: --widths 2-64
define i16 @src(i16 %x) {
  %top = and i16 %x, -32768
  %r = lshr i16 %top, 15
  ret i16 %r
}

define i16 @tgt(i16 %x) {
  %r = lshr i16 %x, 15
  ret i16 %r
}

define i1 @src_overflow(i32 %x) {
  %both = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)
  %r = extractvalue { i32, i1 } %both, 1
  ret i1 %r
}

define i1 @tgt_overflow(i32 %x) {
  %r = icmp eq i32 %x, 2147483647
  ret i1 %r
}
