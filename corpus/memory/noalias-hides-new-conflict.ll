; expect: unknown
; The source never touches %p, so its promise says nothing of the target's load.

define i8 @src(ptr noalias dereferenceable(1) %p, ptr %q) {
  store i8 2, ptr %q
  ret i8 0
}

define i8 @tgt(ptr noalias dereferenceable(1) %p, ptr %q) {
  %before = load i8, ptr %p
  store i8 2, ptr %q
  %after = load i8, ptr %p
  %difference = sub i8 %before, %after
  %frozen = freeze i8 %difference
  %zero = and i8 %frozen, 0
  ret i8 %zero
}
