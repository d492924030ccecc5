; expect: proved
; The result is the argument, cast to its type.

declare <4 x i8> @f(<2 x i16> returned)

define <4 x i8> @src(<2 x i16> noundef %x) {
  %r = call <4 x i8> @f(<2 x i16> %x)
  ret <4 x i8> %r
}

define <4 x i8> @tgt(<2 x i16> noundef %x) {
  call <4 x i8> @f(<2 x i16> %x)
  %r = bitcast <2 x i16> %x to <4 x i8>
  ret <4 x i8> %r
}
