; expect: refuted
; What the callee's range makes poison breaks the call's `noundef`.

declare void @g(i8 range(i8 0, 2))

define void @src(i8 noundef %x) {
  call void @g(i8 %x)
  ret void
}

define void @tgt(i8 noundef %x) {
  call void @g(i8 noundef %x)
  ret void
}
