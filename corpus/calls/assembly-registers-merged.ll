; expect: proved
; The operand may be in a register.

define void @src(i1 noundef %c) {
  br i1 %c, label %a, label %b
a:
  call void asm sideeffect "push $0", "ri"(i32 1)
  ret void
b:
  call void asm sideeffect "push $0", "ri"(i32 2)
  ret void
}

define void @tgt(i1 noundef %c) {
  %n = select i1 %c, i32 1, i32 2
  call void asm sideeffect "push $0", "ri"(i32 %n)
  ret void
}
