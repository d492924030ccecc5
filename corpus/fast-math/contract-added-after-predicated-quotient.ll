; expect: unknown
; Wrong: the quotient may become a product, which the target lets fuse.

define <2 x half> @src(<2 x half> noundef %a, <2 x half> noundef %b, <2 x half> noundef %c) {
  %m = call contract <2 x half> @llvm.vp.fdiv(<2 x half> %a, <2 x half> splat (half 0.5), <2 x i1> splat (i1 true), i32 2)
  %r = fadd <2 x half> %m, %c
  ret <2 x half> %r
}

define <2 x half> @tgt(<2 x half> noundef %a, <2 x half> noundef %b, <2 x half> noundef %c) {
  %m = call contract <2 x half> @llvm.vp.fdiv(<2 x half> %a, <2 x half> splat (half 0.5), <2 x i1> splat (i1 true), i32 2)
  %r = fadd contract <2 x half> %m, %c
  ret <2 x half> %r
}
