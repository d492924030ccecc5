; expect: broken
; flags: --passes complex-deinterleaving --mtriple=aarch64 --mattr=+complxnum,+fullfp16
; The pass crashes on a factor that is an `fneg`.

define <2 x double> @correlate(<2 x double> %x, <2 x double> %y) {
  %xr = shufflevector <2 x double> %x, <2 x double> poison, <1 x i32> <i32 0>
  %xi = shufflevector <2 x double> %x, <2 x double> poison, <1 x i32> <i32 1>
  %yr = shufflevector <2 x double> %y, <2 x double> poison, <1 x i32> <i32 0>
  %yi = shufflevector <2 x double> %y, <2 x double> poison, <1 x i32> <i32 1>
  %minus = fneg contract <1 x double> %yr
  %ii = fmul contract <1 x double> %yi, %xi
  %ir = fmul contract <1 x double> %minus, %xi
  %rr = fmul contract <1 x double> %yr, %xr
  %ri = fmul contract <1 x double> %yi, %xr
  %zr = fadd contract <1 x double> %ii, %rr
  %zi = fadd contract <1 x double> %ir, %ri
  %z = shufflevector <1 x double> %zr, <1 x double> %zi, <2 x i32> <i32 0, i32 1>
  ret <2 x double> %z
}
