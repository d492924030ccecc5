; expect: refuted
; Where the phi is not undef, the NaN is one value, so returning it is not UB.

define noundef float @src(i1 noundef %c) {
entry:
  br i1 %c, label %set, label %join
set:
  br label %join
join:
  %a = phi float [ 0.0, %set ], [ undef, %entry ]
  %r = fdiv float %a, 0.0
  ret float %r
}

define noundef float @tgt(i1 noundef %c) {
  ret float 1.0
}
