; expect: proved
; There is no result to capture a pointer in.

target triple = "x86_64-unknown-linux-gnu"
declare void @g(ptr)

define void @src(ptr %p) {
  call void @g(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @g(ptr captures(address, provenance, ret: none) %p)
  ret void
}
