; expect: unknown
; Wrong: the comparator may write any global.

target triple = "x86_64-unknown-linux-gnu"
declare void @qsort(ptr,i64,i64,ptr)

define void @src(ptr %a, ptr %b) {
  call void @qsort(ptr %a, i64 4, i64 4, ptr %b)
  ret void
}

define void @tgt(ptr %a, ptr %b) memory(argmem: readwrite, inaccessiblemem: readwrite, errnomem: readwrite) {
  call void @qsort(ptr %a, i64 4, i64 4, ptr %b)
  ret void
}
