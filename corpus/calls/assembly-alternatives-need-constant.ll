; expect: unknown
; Wrong: each alternative needs a constant.

define void @src(i32 noundef %x) {
  %y = and i32 %x, 0
  call void asm sideeffect "# $0", "i|n"(i32 0)
  ret void
}

define void @tgt(i32 noundef %x) {
  %y = and i32 %x, 0
  call void asm sideeffect "# $0", "i|n"(i32 %y)
  ret void
}
