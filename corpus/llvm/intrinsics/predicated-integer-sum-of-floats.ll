; expect: unknown
; reason: lanes do not fit
; LLVM's verifier accepts it, but it has no meaning.

target triple = "x86_64-unknown-linux-gnu"

define <2 x half> @src(<2 x half> %x, <2 x i1> %m, i32 %n) {
  %r = call <2 x half> @llvm.vp.add(<2 x half> %x, <2 x half> %x, <2 x i1> %m, i32 %n)
  ret <2 x half> %r
}

define <2 x half> @tgt(<2 x half> %x, <2 x i1> %m, i32 %n) {
  ret <2 x half> %x
}
