; expect: unknown
; reason: more than 65536 lanes
; Each level is small, but their product is not.

define [257 x <256 x i1>] @src([257 x <256 x i1>] %x) {
  %r = select i1 true, [257 x <256 x i1>] %x, [257 x <256 x i1>] %x
  ret [257 x <256 x i1>] %r
}

define [257 x <256 x i1>] @tgt([257 x <256 x i1>] %x) {
  ret [257 x <256 x i1>] %x
}
