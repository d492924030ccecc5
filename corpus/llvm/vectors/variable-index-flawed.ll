; expect: refuted
; It returns the index.

define i8 @src(<2 x i8> %v, i8 %x, i8 noundef %i) {
  %w = insertelement <2 x i8> %v, i8 %x, i8 %i
  %r = extractelement <2 x i8> %w, i8 %i
  ret i8 %r
}

define i8 @tgt(<2 x i8> %v, i8 %x, i8 noundef %i) {
  ret i8 %i
}
