; expect: proved
; A local that is stored and loaded whole becomes a phi.

define i32 @src(i1 %c, i32 %x) {
entry:
  %a = alloca i32
  store i32 1, ptr %a
  br i1 %c, label %then, label %end
then:
  store i32 %x, ptr %a
  br label %end
end:
  %v = load i32, ptr %a
  ret i32 %v
}

define i32 @tgt(i1 %c, i32 %x) {
  %v = select i1 %c, i32 %x, i32 1
  ret i32 %v
}
