; expect: unknown
; Wrong: @strdup may be a function of the program that does something else.

declare ptr @strdup(ptr)

define ptr @src(ptr %p) {
  %copy = call ptr @strdup(ptr %p) nobuiltin
  ret ptr %copy
}

define ptr @tgt(ptr %p) {
  %copy = call ptr @strdup(ptr %p)
  ret ptr %copy
}
