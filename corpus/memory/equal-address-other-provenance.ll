; expect: refuted
; Equal addresses may belong to two blocks.

define ptr @src(ptr noundef %p, ptr noundef %q) {
  %same = icmp eq ptr %p, %q
  %r = select i1 %same, ptr %p, ptr %q
  ret ptr %r
}

define ptr @tgt(ptr noundef %p, ptr noundef %q) {
  ret ptr %q
}
