; expect: unknown
; reason: atomicrmw
; The source stores one value twice, but each update finds another old value.

define void @src(ptr noundef %p) {
  %f = freeze i8 poison
  %a = atomicrmw xchg ptr %p, i8 %f monotonic
  %b = atomicrmw xchg ptr %p, i8 %f monotonic
  ret void
}

define void @tgt(ptr noundef %p) {
  %a = atomicrmw add ptr %p, i8 1 monotonic
  %b = atomicrmw add ptr %p, i8 1 monotonic
  ret void
}
