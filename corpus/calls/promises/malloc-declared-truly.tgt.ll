declare ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"

define ptr @run() {
  %p = call ptr @malloc(i64 4)
  ret ptr %p
}
