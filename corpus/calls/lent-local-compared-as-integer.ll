; expect: unknown
; reason: where the source may place %a
; The source could put the block away from %x, but `ptrtoint` ties it to the place of its twin.

declare void @f(ptr captures(none))

define i1 @src(i64 %x) {
  %a = alloca i32
  call void @f(ptr %a)
  %i = ptrtoint ptr %a to i64
  %c = icmp eq i64 %i, %x
  ret i1 %c
}

define i1 @tgt(i64 %x) {
  %a = alloca i32
  call void @f(ptr %a)
  ret i1 false
}
