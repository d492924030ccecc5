; expect: refuted
; flags: --passes instcombine
; The product reads its operand twice, so for undef it can be negative.

define half @square(half %x) {
  %r = call half @llvm.pow.f16(half %x, half 2.0)
  ret half %r
}
