; expect: proved
; The sides differ only where the source returns undef.

declare ptr @get()

define ptr @src(ptr noundef %q) {
  %x = call ptr @get()
  ret ptr %x
}

define ptr @tgt(ptr noundef %q) {
  %x = call ptr @get()
  %c = icmp eq ptr %x, %x
  %r = select i1 %c, ptr %x, ptr %q
  ret ptr %r
}
