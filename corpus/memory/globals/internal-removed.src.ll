; expect: unknown
; Right, since no function of the module reads @last.

@last = internal global i8 0

define void @run(i8 %x) {
  store i8 %x, ptr @last
  ret void
}
