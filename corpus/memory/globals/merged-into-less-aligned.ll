; expect: refuted
; Wrong: @b need not be aligned as @a is.

@a = private unnamed_addr constant i32 5
@b = constant i32 5, align 1

define i8 @src() {
  %v = load i32, ptr @a, align 4
  ret i8 0
}

define i8 @tgt() {
  %v = load i32, ptr @b, align 4
  ret i8 0
}
