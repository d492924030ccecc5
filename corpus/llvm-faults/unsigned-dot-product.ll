; expect: refuted
; flags: --passes complex-deinterleaving --mtriple=aarch64 --mattr=+sve2
; Zero-extended lanes reach `cdot`, which sign-extends them.

define i64 @real_dot(<vscale x 16 x i16> %x, <vscale x 16 x i16> %y, i1 %again) {
entry:
  br label %loop

loop:
  %sums = phi <vscale x 2 x i64> [ zeroinitializer, %entry ], [ %both, %loop ]
  %x.parts = call {<vscale x 8 x i16>, <vscale x 8 x i16>} @llvm.vector.deinterleave2(<vscale x 16 x i16> %x)
  %xr = extractvalue {<vscale x 8 x i16>, <vscale x 8 x i16>} %x.parts, 0
  %xi = extractvalue {<vscale x 8 x i16>, <vscale x 8 x i16>} %x.parts, 1
  %y.parts = call {<vscale x 8 x i16>, <vscale x 8 x i16>} @llvm.vector.deinterleave2(<vscale x 16 x i16> %y)
  %yr = extractvalue {<vscale x 8 x i16>, <vscale x 8 x i16>} %y.parts, 0
  %yi = extractvalue {<vscale x 8 x i16>, <vscale x 8 x i16>} %y.parts, 1
  %xr.wide = zext <vscale x 8 x i16> %xr to <vscale x 8 x i64>
  %xi.wide = zext <vscale x 8 x i16> %xi to <vscale x 8 x i64>
  %yr.wide = zext <vscale x 8 x i16> %yr to <vscale x 8 x i64>
  %yi.wide = zext <vscale x 8 x i16> %yi to <vscale x 8 x i64>
  %rr = mul <vscale x 8 x i64> %yr.wide, %xr.wide
  %one = call <vscale x 2 x i64> @llvm.vector.partial.reduce.add(<vscale x 2 x i64> %sums, <vscale x 8 x i64> %rr)
  %ii = mul <vscale x 8 x i64> %yi.wide, %xi.wide
  %ii.neg = sub <vscale x 8 x i64> zeroinitializer, %ii
  %both = call <vscale x 2 x i64> @llvm.vector.partial.reduce.add(<vscale x 2 x i64> %one, <vscale x 8 x i64> %ii.neg)
  br i1 %again, label %loop, label %exit

exit:
  %total = call i64 @llvm.vector.reduce.add(<vscale x 2 x i64> %both)
  ret i64 %total
}
