; expect: proved
; The addition moves before the splat.

define <vscale x 1 x i8> @src(i8 noundef %x, i8 noundef %y) {
  %a.first = insertelement <vscale x 1 x i8> poison, i8 %x, i64 0
  %a = shufflevector <vscale x 1 x i8> %a.first, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer
  %b.first = insertelement <vscale x 1 x i8> poison, i8 %y, i64 0
  %b = shufflevector <vscale x 1 x i8> %b.first, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer
  %r = add <vscale x 1 x i8> %a, %b
  ret <vscale x 1 x i8> %r
}

define <vscale x 1 x i8> @tgt(i8 noundef %x, i8 noundef %y) {
  %s = add i8 %x, %y
  %r.first = insertelement <vscale x 1 x i8> poison, i8 %s, i64 0
  %r = shufflevector <vscale x 1 x i8> %r.first, <vscale x 1 x i8> poison, <vscale x 1 x i32> zeroinitializer
  ret <vscale x 1 x i8> %r
}
