; expect: unknown
; Right, since the allocation is removed with its store.

declare ptr @malloc(i64)

define i1 @src(i64 %n) {
  %p = call ptr @malloc(i64 %n)
  %c = icmp eq ptr %p, null
  br i1 %c, label %b, label %a
a:
  store i8 0, ptr %p
  br label %b
b:
  ret i1 %c
}

define i1 @tgt(i64 %n) {
  ret i1 false
}
