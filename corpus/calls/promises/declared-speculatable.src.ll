; expect: unknown
; Wrong: @f may have UB where %c is false.

declare i8 @f(i8) memory(none) nounwind willreturn

define i8 @run(i1 noundef %c, i8 noundef %x) {
entry:
  br i1 %c, label %call, label %skip
call:
  %v = call i8 @f(i8 %x)
  ret i8 %v
skip:
  ret i8 0
}
