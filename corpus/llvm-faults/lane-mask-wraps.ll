; expect: refuted
; flags: --passes instsimplify
; LangRef adds the lane to the base in whole numbers, but the folder wraps at 64 bits.

define <4 x i1> @mask() {
  %r = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 -1, i64 64)
  ret <4 x i1> %r
}
