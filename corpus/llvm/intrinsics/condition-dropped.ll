; expect: refuted
; What it is joined with still counts.

define i1 @src(i1 noundef %a, i1 noundef %b) {
  %w = call i1 @llvm.experimental.widenable.condition()
  %r = and i1 %w, %a
  ret i1 %r
}

define i1 @tgt(i1 noundef %a, i1 noundef %b) {
  %w = call i1 @llvm.experimental.widenable.condition()
  ret i1 %w
}
