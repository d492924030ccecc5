declare ptr @f() allockind("alloc,zeroed")

define ptr @run() {
  %p = call ptr @f()
  ret ptr %p
}
