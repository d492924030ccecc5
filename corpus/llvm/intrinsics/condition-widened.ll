; expect: proved
; The condition may be false at any time.

define i1 @src(i1 noundef %a, i1 noundef %b) {
  %w = call i1 @llvm.experimental.widenable.condition()
  %r = and i1 %w, %a
  ret i1 %r
}

define i1 @tgt(i1 noundef %a, i1 noundef %b) {
  %w = call i1 @llvm.experimental.widenable.condition()
  %v = and i1 %w, %b
  %r = and i1 %v, %a
  ret i1 %r
}
