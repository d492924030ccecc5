; expect: bounded
; flags: --unroll 4
; As written, the sum absorbs %a and the loop is never entered. The licence makes %d equal to %a, and
; the loop then outruns the bound. Neither reading returns 55, so the two must not add up to a proof.

define i8 @src(i8 noundef %a) {
e:
  %f = uitofp i8 %a to float
  %s = fadd reassoc nsz nnan ninf float %f, 0x4500000000000000
  %d = fsub reassoc nsz nnan ninf float %s, 0x4500000000000000
  %big = fcmp ogt float %d, 0.0
  br i1 %big, label %l, label %x
l:
  %i = phi i8 [0, %e], [%j, %l]
  %j = add i8 %i, 1
  %c = icmp ult i8 %j, 100
  br i1 %c, label %l, label %x
x:
  %r = phi i8 [0, %e], [%j, %l]
  ret i8 %r
}
define i8 @tgt(i8 noundef %a) {
  %f = uitofp i8 %a to float
  %big = fcmp ogt float %f, 0.0
  %r = select i1 %big, i8 55, i8 0
  ret i8 %r
}
