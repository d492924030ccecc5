; expect: unknown
; Wrong: the caller may load through the result with `!invariant.group`.

define ptr @src(ptr %p) {
  %q = call ptr @llvm.launder.invariant.group(ptr %p)
  ret ptr %q
}

define ptr @tgt(ptr %p) {
  ret ptr %p
}
