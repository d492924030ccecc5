declare i8 @f(i8) memory(none) nounwind willreturn speculatable

define i8 @run(i1 noundef %c, i8 noundef %x) {
entry:
  %v = call i8 @f(i8 %x)
  br i1 %c, label %call, label %skip
call:
  ret i8 %v
skip:
  ret i8 0
}
