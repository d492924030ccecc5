; expect: proved
; LangRef allows this fold.

@g = global i8 0

define i1 @src() null_pointer_is_valid {
  %c = icmp eq ptr @g, null
  ret i1 %c
}

define i1 @tgt() null_pointer_is_valid {
  ret i1 false
}
