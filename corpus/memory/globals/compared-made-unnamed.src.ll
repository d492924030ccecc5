; expect: unknown
; Wrong: the two may now be merged.

@a = constant i8 0
@b = constant i8 0

define i1 @run() {
  %c = icmp eq ptr @a, @b
  ret i1 %c
}
