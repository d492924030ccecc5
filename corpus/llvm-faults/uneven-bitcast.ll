; expect: refuted
; flags: --passes instsimplify
; The folder takes one lane of the operand for each of the result, though neither width divides the other.

define <2 x i24> @regroup() {
  %r = bitcast <3 x i16> <i16 1, i16 3, i16 0> to <2 x i24>
  ret <2 x i24> %r
}
