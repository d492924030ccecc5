; expect: refuted
; Wrong: the integer holds the pointer, so @use may read %a.

declare void @use(i72)

define void @src() {
  %a = alloca i8
  %h = alloca i72, align 8
  store i8 1, ptr %a
  %s = getelementptr i8, ptr %h, i64 1
  store ptr %a, ptr %s, align 1
  store i8 0, ptr %h
  %w = load i72, ptr %h, align 1
  call void @use(i72 %w)
  ret void
}

define void @tgt() {
  %a = alloca i8
  %h = alloca i72, align 8
  store i8 2, ptr %a
  %s = getelementptr i8, ptr %h, i64 1
  store ptr %a, ptr %s, align 1
  store i8 0, ptr %h
  %w = load i72, ptr %h, align 1
  call void @use(i72 %w)
  ret void
}
