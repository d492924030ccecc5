; expect: refuted
; `strlen` may reach the byte of the store.

declare i64 @strlen(ptr)

define i64 @src(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i8 0, ptr %q, !alias.scope !2
  %h = load i16, ptr %p, align 1, !noalias !2
  %n = call i64 @strlen(ptr %p)
  ret i64 %n
}

define i64 @tgt(ptr noundef %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i8 0, ptr %q, !alias.scope !2
  %n = call i64 @strlen(ptr %p), !noalias !2
  ret i64 %n
}

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
!2 = !{!1}
