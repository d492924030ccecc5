; expect: proved
; `opt` writes out a layout that its input leaves open.

define i8 @run(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
