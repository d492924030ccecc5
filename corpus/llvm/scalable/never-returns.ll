; expect: proved
; reason: always UB
; The source has no result to compare.

define <vscale x 2 x i8> @src() {
  unreachable
}

define <vscale x 2 x i8> @tgt() {
  ret <vscale x 2 x i8> zeroinitializer
}
