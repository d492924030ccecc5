; expect: proved
; An inactive lane keeps the first vector.

define <vscale x 2 x double> @src(<vscale x 2 x double> %n, <vscale x 2 x double> %m) {
  %r = call <vscale x 2 x double> @llvm.aarch64.sve.fcadd(<vscale x 2 x i1> zeroinitializer, <vscale x 2 x double> %n, <vscale x 2 x double> %m, i32 90)
  ret <vscale x 2 x double> %r
}

define <vscale x 2 x double> @tgt(<vscale x 2 x double> %n, <vscale x 2 x double> %m) {
  %r = bitcast <vscale x 2 x double> %n to <vscale x 2 x double>
  ret <vscale x 2 x double> %r
}
