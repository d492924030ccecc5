; expect: proved
; Two globals have two addresses.

@a = global i32 0
@b = global i32 0

define i1 @src() {
  %same = icmp eq ptr @a, @b
  ret i1 %same
}

define i1 @tgt() {
  ret i1 false
}
