; expect: proved
; A constant is read at a variable index.

@squares = constant [4 x i8] [i8 0, i8 1, i8 4, i8 9]

define i8 @src(i8 noundef %i) {
  %p = getelementptr inbounds [4 x i8], ptr @squares, i64 0, i8 %i
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(i8 noundef %i) {
  %v = mul i8 %i, %i
  ret i8 %v
}
