; expect: refuted
; The stores conflict on the path without the call.

declare void @f() memory(inaccessiblemem: readwrite)

define void @src(i1 noundef %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %calls, label %stores
calls:
  call void @f()
  ret void
stores:
  store i8 1, ptr %p
  store i8 2, ptr %q
  ret void
}

define void @tgt(i1 noundef %c, ptr noalias %p, ptr %q) {
entry:
  br i1 %c, label %calls, label %stores
calls:
  call void @f()
  ret void
stores:
  store i8 1, ptr %p
  store i8 2, ptr %q
  ret void
}
