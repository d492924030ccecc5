; expect: unknown
; Wrong: the result may now be approximate where %c is false.

declare float @sinf(float)

define float @src(float noundef %a, i1 noundef %c) {
  br i1 %c, label %yes, label %no
yes:
  %rough = call afn float @sinf(float %a)
  ret float %rough
no:
  %exact = call float @sinf(float %a)
  ret float %exact
}

define float @tgt(float noundef %a, i1 noundef %c) {
  br i1 %c, label %yes, label %no
no:
  %rough = call afn float @sinf(float %a)
  ret float %rough
yes:
  %exact = call float @sinf(float %a)
  ret float %exact
}
