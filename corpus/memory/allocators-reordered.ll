; expect: proved

declare ptr @malloc(i64)
declare void @free(ptr)
declare void @_ZdlPv(ptr)

define ptr @src(ptr %p, ptr %q) {
  call void @free(ptr %p)
  call void @_ZdlPv(ptr %q)
  %b = call ptr @malloc(i64 4)
  ret ptr %b
}

define ptr @tgt(ptr %p, ptr %q) {
  call void @_ZdlPv(ptr %q)
  call void @free(ptr %p)
  %b = call ptr @malloc(i64 4)
  ret ptr %b
}
