declare ptr @malloc(i64) allockind("alloc,zeroed")

define ptr @run() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
