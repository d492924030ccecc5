; expect: unknown
; Wrong: this convention guarantees the tail call.

declare tailcc i8 @g(i8)

define tailcc i8 @src(i8 %x) {
  %r = tail call tailcc i8 @g(i8 %x)
  ret i8 %r
}

define tailcc i8 @tgt(i8 %x) {
  %r = call tailcc i8 @g(i8 %x)
  ret i8 %r
}
