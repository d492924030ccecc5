; expect: refuted
; Two blocks that are alive lie apart, wherever the source puts them.

declare void @f(ptr captures(none))

define i1 @src() {
  %a = alloca i32
  %b = alloca i32
  call void @f(ptr %a)
  call void @f(ptr %b)
  %c = icmp eq ptr %a, %b
  ret i1 %c
}

define i1 @tgt() {
  %a = alloca i32
  %b = alloca i32
  call void @f(ptr %a)
  call void @f(ptr %b)
  ret i1 true
}
