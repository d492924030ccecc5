; expect: proved
; All that the declaration says is true of `stpcpy`.

declare ptr @strcpy(ptr, ptr)
declare ptr @stpcpy(ptr noalias writeonly, ptr noalias readonly captures(none)) nofree nounwind memory(argmem: readwrite)

define void @src(ptr noundef %p, ptr noundef %q) {
  call ptr @strcpy(ptr %p, ptr %q)
  ret void
}

define void @tgt(ptr noundef %p, ptr noundef %q) {
  call ptr @stpcpy(ptr %p, ptr %q)
  ret void
}
