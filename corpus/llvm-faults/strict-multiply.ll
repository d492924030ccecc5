; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=aarch64 --mattr=+complxnum,+fullfp16
; The multiplies have no `contract`, yet are fused. `nsz` rules out the fault with zeros.

define <2 x double> @twiddle(<2 x double> %x, <2 x double> %w) {
  %xr = shufflevector <2 x double> %x, <2 x double> poison, <1 x i32> <i32 0>
  %xi = shufflevector <2 x double> %x, <2 x double> poison, <1 x i32> <i32 1>
  %wr = shufflevector <2 x double> %w, <2 x double> poison, <1 x i32> <i32 0>
  %wi = shufflevector <2 x double> %w, <2 x double> poison, <1 x i32> <i32 1>
  %z.rr = fmul <1 x double> %xr, %wr
  %z.ii = fmul <1 x double> %xi, %wi
  %z.ri = fmul <1 x double> %xr, %wi
  %z.ir = fmul <1 x double> %xi, %wr
  %zr = fsub nsz contract <1 x double> %z.rr, %z.ii
  %zi = fadd nsz contract <1 x double> %z.ri, %z.ir
  %z = shufflevector <1 x double> %zr, <1 x double> %zi, <2 x i32> <i32 0, i32 1>
  ret <2 x double> %z
}
